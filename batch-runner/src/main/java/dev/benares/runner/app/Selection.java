package dev.benares.runner.app;

import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunStatus;
import dev.benares.runner.batch.Services;
import dev.benares.runner.store.Columns;
import dev.benares.runner.store.DamagedRunException;
import dev.benares.runner.store.Runs;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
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
        @Nullable Duration olderThan) {
    public boolean isFiltered() {
        return !statuses.isEmpty() || olderThan != null;
    }

    /** A damaged row has no status to go by, and so passes no filter on that. */
    public Runs.Found in(Services services) {
        return services.database().reading(() -> {
            Runs table = services.store().runs();
            Map<Long, Run> runs = new TreeMap<>();
            Map<Long, DamagedRunException> damaged = new TreeMap<>();
            for (Runs.Found found : references.isEmpty()
                    ? List.of(table.read("TRUE"))
                    : references.stream().map(table::select).toList()) {
                found.runs().forEach(run -> runs.put(run.id(), run));
                found.damaged().forEach(run -> damaged.put(run.id(), run));
            }
            if (!statuses.isEmpty()) {
                runs.values().removeIf(run -> !statuses.contains(run.status()));
                damaged.clear();
            }
            if (olderThan != null) {
                Set<Long> old = new HashSet<>(services.store()
                        .jdbc()
                        .query(
                                "SELECT id FROM run WHERE COALESCE(last_checkpoint, created_at) < ?",
                                (row, number) -> row.getLong(1),
                                Columns.timestamp(services.clock().instant().minus(olderThan))));
                runs.keySet().retainAll(old);
                damaged.keySet().retainAll(old);
            }
            return new Runs.Found(List.copyOf(runs.values()), List.copyOf(damaged.values()));
        });
    }
}
