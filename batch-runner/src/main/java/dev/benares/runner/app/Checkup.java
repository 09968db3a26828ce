package dev.benares.runner.app;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.runner.batch.WorkListener;
import dev.benares.runner.kind.Inspection;
import dev.benares.runner.kind.Verifying;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.Runs;
import dev.benares.runner.store.Store;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code verify} makes of one run, after its repair if that was asked for.
 *
 * @param run null if its own row cannot be read
 * @param proofRefuted whether its proof was written again, and is not the one that is recorded
 */
public record Checkup(long id, @Nullable Run run, Inspection found, boolean proofRefuted) {
    private Checkup(long id, @Nullable Run run, Inspection found) {
        this(id, run, found, false);
    }

    public Checkup withRefutedProof(String problem) {
        return new Checkup(id, run, found.with(List.of(problem)), true);
    }

    public static List<Checkup> of(Services services, Runs.Found chosen, BooleanSupplier enough) {
        return Stream.concat(
                        chosen.runs().stream()
                                .takeWhile(run -> !enough.getAsBoolean())
                                .map(run -> of(services, run)),
                        chosen.damaged().stream()
                                .map(damaged -> new Checkup(
                                        damaged.id(),
                                        null,
                                        Inspection.of(List.of(String.valueOf(damaged.getMessage())), ""))))
                .sorted(Comparator.comparingLong(Checkup::id))
                .toList();
    }

    private static Checkup of(Services services, Run run) {
        return new Checkup(run.id(), run, Verifying.run(services.kindOf(run), services.store(), run));
    }

    public boolean isOk() {
        return found.problems().isEmpty();
    }

    public Checkup repaired(Services services, WorkListener listener) {
        Repair.Result done;
        try {
            done = Repair.of(services, id, listener);
        } catch (MismatchException e) {
            return new Checkup(
                    id,
                    run,
                    found.with(List.of(e.getMessage()
                            + " That cannot be mended. Use 'benares restore --last-good', or 'benares delete " + id
                            + "'.")));
        }
        listener.notice(
                done.redone() == 0
                        ? "Wrote what was damaged again."
                        : "Went over " + Figures.count(done.redone(), "range") + " again.");
        Run now = services.store().runs().get(id);
        return new Checkup(
                id,
                now,
                of(services, now)
                        .found()
                        .with(
                                done.whole()
                                        ? List.of()
                                        : List.of("The repair did not finish: "
                                                + (now.awaitsProof() ? "its proof" : "the run") + " is "
                                                + now.workStatus() + ". To go on: benares resume " + id)));
    }

    /** Those that {@code status} does not know yet. A row that cannot be read it sees for itself. */
    public static List<Checkup> newsAmong(List<Checkup> checkups, Store store) {
        Set<Long> known = store.lifecycle().damage().keySet();
        return checkups.stream()
                .filter(checkup ->
                        checkup.run != null && (checkup.proofRefuted || checkup.isOk() == known.contains(checkup.id)))
                .toList();
    }

    /** Records the damage that readers have come upon. Each run is checked first, since it may have been mended meanwhile. */
    public static void recordSuspects(Services services, Set<Long> suspects) {
        List<Long> ids = List.copyOf(suspects);
        ids.forEach(suspects::remove);
        Runs.Found found = new Runs.Found(services.store().runs().withIds(ids), List.of());
        newsAmong(of(services, found, () -> false), services.store())
                .forEach(checkup -> checkup.record(services.store()));
    }

    public void record(Store store) {
        store.database().atomically(() -> {
            if (proofRefuted) {
                store.runs().breakProofSeal(id);
            }
            store.lifecycle()
                    .setDamage(id, isOk() ? null : found.problems().get(0).message());
        });
    }
}
