package dev.benares.report.json;

import dev.benares.report.runs.Figures;
import dev.benares.core.engine.Notation;
import dev.benares.report.runs.PieceTally;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;

import java.time.Instant;
import java.util.List;

/** A run as {@code --json} gives it. Scripts rely on these fields: add to them, never change one. */
public final class RunJson {
    private RunJson() {}

    public static Json of(Run run) {
        RunPlan plan = run.plan();
        PuzzleSpec puzzle = plan.puzzle();
        Instant lastCheckpoint = run.effort().lastCheckpoint();
        return new Json()
                .with("id", run.id())
                .with("name", plan.name())
                .with("puzzle", puzzle.family())
                .with("size", puzzle.size())
                .with("rule", puzzle.rule())
                .with("pegs", puzzle.pegs() > 0 ? puzzle.pegs() : null)
                .with("start", puzzle.start())
                .with("goal", puzzle.goal())
                .with("box", puzzle.box())
                .with("lowerBound", plan.isLowerBound())
                .with("conjectured", plan.isConjectured())
                .with("method", plan.method())
                .with("store", plan.store())
                .with("replayAll", plan.replayAll())
                .with("status", run.status())
                .with("first", plan.range().first())
                .with("window", !plan.whole())
                .with("predicted", plan.predicted())
                .with("measured", run.measured())
                .with("playedSingly", run.done().playedSingly())
                .with("verdict", run.verdict())
                .with("failure", run.failure())
                .with("checksum", run.done().checksum())
                .with("attempts", run.effort().attempts())
                .with("threads", run.effort().threads())
                .with(
                        "workers",
                        run.effort().workers().entrySet().stream()
                                .map(share ->
                                        new Json().with("name", share.getKey()).with("moves", share.getValue()))
                                .toList())
                .with("seconds", run.seconds())
                .with("cpuSeconds", run.cpuSeconds())
                .with("movesPerSecond", run.movesPerSecond())
                .with("fraction", run.fraction())
                .with("secondsLeft", run.secondsLeft())
                .with("lastCheckpoint", lastCheckpoint == null ? null : Figures.instant(lastCheckpoint));
    }

    /** With what only {@code show} gives: the position reached, and how often each piece moved. */
    public static Json inFull(Run run, Puzzle puzzle) {
        Notation notation = puzzle.notation();
        List<Json> tallies = PieceTally.of(run, puzzle).stream()
                .map(tally -> new Json()
                        .with(notation.pieceNoun(), piece(notation, tally.piece()))
                        .with("measured", tally.measured())
                        .with("predicted", tally.predicted()))
                .toList();
        return of(run).with("position", notation.write(run.done().end())).with("tallies", tallies);
    }

    /** A piece is a number, except for the pair of rings, "1+2". */
    public static Object piece(Notation notation, int piece) {
        return piece > 0 ? Integer.valueOf(piece) : notation.pieceName(piece);
    }
}
