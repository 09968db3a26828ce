package dev.benares.runner.app;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Durations;
import dev.benares.core.options.Option;
import dev.benares.core.options.Values;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.runner.kind.RunKinds;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.DamagedRunException;
import dev.benares.runner.store.Runs;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Which runs a command is about.
 *
 * @param references ids, names and ranges; none means every run
 * @param statuses those that a run may have; none means any
 * @param olderThan how long ago it must last have been worked on, or else queued
 */
public record Selection(
        List<String> references,
        Set<RunStatus> statuses,
        @Nullable Duration olderThan,
        RunTraits traits,
        RunTraits.Shared shared) {
    private static final Option<String> RUNS = Option.text(
                    Option.OPERAND, "RUN", "Ids, names, ranges such as 4..13, or latest.")
            .as(Option.Form.REPEATED);
    private static final Option<RunStatus> STATUS = Option.word(
                    "status",
                    "S",
                    RunStatus.class,
                    "Only those that are queued, running, paused, interrupted, completed, failed or over-budget.")
            .as(Option.Form.LIST);
    private static final Option<Duration> OLDER_THAN = Option.of(
            "older-than",
            "DURATION",
            Durations::parse,
            "Only those that nobody has worked on for this long, such as 30d.");

    public static final List<Option<?>> OPTIONS = Option.concat(List.of(RUNS, STATUS, OLDER_THAN), RunTraits.options());

    /** Those that {@link #narrowed} goes by. */
    public static final List<Option<?>> NARROWING = Option.concat(List.of(STATUS), RunTraits.options());

    public static Selection of(Values values) {
        return new Selection(
                values.all(RUNS),
                Set.copyOf(values.all(STATUS)),
                values.orNull(OLDER_THAN),
                new RunTraits(values),
                RunTraits.Shared.TAKEN);
    }

    /** For a command that changes its runs: a series that is not chosen keeps the run of size 0 that it shares. */
    public Selection sparingShared() {
        return new Selection(references, statuses, olderThan, traits, RunTraits.Shared.SPARED);
    }

    /** For a command that takes every run only when it is told to. */
    public Selection explicit(boolean all) {
        if (!all && references.isEmpty() && !isFiltered()) {
            throw new BadInputException("No run was given. Name one, as in 'latest', or add --all.");
        }
        return this;
    }

    public boolean isFiltered() {
        return !statuses.isEmpty() || olderThan != null || traits.areGiven();
    }

    /** Those of some runs that have its traits and one of its statuses. */
    public List<Run> narrowed(Collection<Run> runs, RunKinds kinds) {
        return (traits.areGiven() ? traits.among(runs, kinds, shared) : runs)
                .stream()
                        .filter(run -> statuses.isEmpty() || statuses.contains(run.status()))
                        .toList();
    }

    /** A damaged row has no status or puzzle to go by, and so passes no filter on those. */
    public Runs.Found in(Services services) {
        return services.database().reading(() -> {
            Runs table = services.store().runs();
            Map<Long, Run> runs = new TreeMap<>();
            Map<Long, DamagedRunException> damaged = new TreeMap<>();
            for (Runs.Found found : references.isEmpty()
                    ? List.of(table.everything())
                    : references.stream()
                            .map(services.store().references()::select)
                            .toList()) {
                found.runs().forEach(run -> runs.put(run.id(), run));
                found.damaged().forEach(run -> damaged.put(run.id(), run));
            }
            if (traits.areGiven() || !statuses.isEmpty()) {
                runs.keySet()
                        .retainAll(narrowed(runs.values(), services.kinds()).stream()
                                .map(Run::id)
                                .collect(Collectors.toSet()));
                damaged.clear();
            }
            if (olderThan != null) {
                Set<Long> old = table.idleSince(services.clock().instant().minus(olderThan));
                runs.keySet().retainAll(old);
                damaged.keySet().retainAll(old);
            }
            return new Runs.Found(List.copyOf(runs.values()), List.copyOf(damaged.values()));
        });
    }
}
