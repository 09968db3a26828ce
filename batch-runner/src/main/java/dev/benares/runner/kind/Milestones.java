package dev.benares.runner.kind;

import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.status.Event;
import dev.benares.report.text.RunFacts;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.util.StringUtils;

/** The few moments of a long run that are worth telling: a new largest piece has moved, or another tenth is done. */
public record Milestones(Store store, RunKinds kinds, Run run) {
    /** A run passes dozens in its first second. */
    private static final double FIRST_SECONDS = 1;

    /** Writes one event for what has been passed since the last. A kill in between leaves it to the next attempt. */
    public void record() {
        if (run.seconds() < FIRST_SECONDS || run.fraction() == 1 || run.plan().isSearching()) {
            return;
        }
        int tenths = tenths();
        int piece = largestPiece();
        List<String> news = new ArrayList<>();
        store.sql("SELECT told_tenths, told_piece FROM run WHERE id = ?", run.id())
                .query((RowCallbackHandler) row -> {
                    if (piece > row.getInt("told_piece")) {
                        news.add(pieceName(piece) + " has moved");
                    }
                    if (tenths > row.getInt("told_tenths")) {
                        news.add(tenths * 10 + "% is done");
                    }
                });
        if (!news.isEmpty()) {
            store.database().inRun(run.id(), () -> {
                store.events()
                        .add(
                                Event.Kind.MILESTONE,
                                run.id(),
                                StringUtils.capitalize(run.label()) + ": " + String.join(", and ", news) + " ("
                                        + RunFacts.progress(run) + ").");
                return store.sql("UPDATE run SET told_tenths = ?, told_piece = ? WHERE id = ?", tenths, piece, run.id())
                        .update();
            });
        }
    }

    /** As in "disk 41 in 12 min"; null for a run that has none ahead. */
    public @Nullable String next() {
        if (run.fraction() == 1 || run.plan().isSearching() || run.plan().isComposed()) {
            return null;
        }
        int tenths = tenths() + 1;
        BigInteger ahead =
                run.plan().length().multiply(BigInteger.valueOf(tenths)).divide(BigInteger.TEN);
        String what = tenths == 10 ? "the end" : tenths * 10 + "%";
        int largest = largestPiece();
        Optional<BigInteger> larger = kinds.as(OneSolution.class, run)
                .flatMap(kind -> kind.nextLargerPiece(store, run, largest))
                .map(step -> step.subtract(run.plan().first()));
        if (larger.isPresent() && larger.get().compareTo(ahead) < 0) {
            ahead = larger.get();
            // Only from the usual start is it sure to be the very next one.
            what = run.plan().whole()
                            && !run.plan().puzzle().hasOwnPositions()
                            && run.plan().puzzle().pegs() > 0
                    ? pieceName(largest + 1)
                    : "a larger " + noun();
        }
        Double rate = run.secondsLeft() == null ? null : run.movesPerSecond();
        return what
                + (rate == null || rate == 0
                        ? ""
                        : " in "
                                + Figures.duration(Math.max(
                                        1, ahead.subtract(run.measured()).doubleValue() / rate)));
    }

    private int tenths() {
        return (int) (run.fraction() * 10);
    }

    private int largestPiece() {
        return kinds.as(OneSolution.class, run)
                .map(kind -> kind.reached(store, run).tallies().largestPiece())
                .orElse(0);
    }

    private String pieceName(int piece) {
        return noun() + " " + piece;
    }

    private String noun() {
        return Families.of(run.plan().puzzle()).pieceNoun();
    }
}
