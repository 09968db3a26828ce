package dev.benares.runner.kind.moves;

import dev.benares.core.engine.Notation;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Segment;
import dev.benares.core.moves.Stretch;
import dev.benares.core.runs.Attempt;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.PieceTally;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunDetail;
import dev.benares.core.runs.StoreMode;
import dev.benares.core.runs.StoredMove;
import dev.benares.core.runs.Timing;
import dev.benares.report.files.Report;
import dev.benares.report.html.PlainPage;
import dev.benares.report.json.Json;
import dev.benares.report.json.MoveJson;
import dev.benares.report.json.RunField;
import dev.benares.report.text.RunFacts;
import dev.benares.report.text.SeriesFacts;
import dev.benares.report.text.TextTable;
import dev.benares.report.text.Wrapping;
import dev.benares.runner.kind.RunView;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** An enumeration, with its position, its tallies and its first and last moves. The puzzle is set up only if it is needed. */
record MovesView(MoveTables tables, Run run, Supplier<Puzzle> puzzles) implements RunView {
    @Override
    public Json json() {
        return RunField.json(run);
    }

    @Override
    public Json fullJson() {
        if (run.damage() != null) {
            return json().with("position", null).with("tallies", List.of());
        }
        Puzzle puzzle = puzzles.get();
        Notation notation = puzzle.notation();
        Stretch done = tables.done(run.id());
        List<Json> tallies = PieceTally.of(run, done, puzzle).stream()
                .map(tally -> new Json()
                        .with(notation.pieceNoun(), MoveJson.piece(notation, tally.piece()))
                        .with("measured", tally.measured())
                        .with("predicted", tally.predicted()))
                .toList();
        return json().with("position", notation.write(done.end())).with("tallies", tallies);
    }

    @Override
    public String findings(int width) {
        return "";
    }

    @Override
    public String details(int width) {
        if (run.damage() != null) {
            return Wrapping.of(RunFacts.text(RunFacts.of(run)), width);
        }
        Puzzle puzzle = puzzles.get();
        Stretch done = tables.done(run.id());
        Map<String, String> facts = RunFacts.of(run, done, puzzle);
        tables.store()
                .runs()
                .seriesOf(run)
                .map(SeriesFacts::of)
                .orElse(Map.of())
                .forEach((label, fact) -> facts.put("sweep's " + label, fact));
        return Wrapping.of(RunFacts.text(facts), width);
    }

    @Override
    public String tallies(int width) {
        if (run.damage() != null) {
            return "";
        }
        Puzzle puzzle = puzzles.get();
        Stretch done = tables.done(run.id());
        String noun = puzzle.notation().pieceNoun();
        String predicted = run.isCompleted() ? "predicted" : "predicted at the end";
        TextTable table = new TextTable(List.of(noun, "moved", predicted), Set.of(noun, "moved", predicted));
        // Of an unfinished legend, the disks that have not moved yet would push all else off the screen.
        List<PieceTally> tallies = PieceTally.of(run, done, puzzle).stream()
                .filter(tally -> run.isCompleted() || tally.measured().signum() > 0)
                .toList();
        for (PieceTally tally : tallies) {
            table.add(
                    puzzle.notation().pieceName(tally.piece()),
                    Figures.count(tally.measured()),
                    tally.predicted() == null ? "" : Figures.count(tally.predicted()));
        }
        return tallies.isEmpty() ? "" : "\n" + table.fit(width);
    }

    @Override
    public void addTo(Report report) throws IOException {
        List<Attempt> attempts = tables.store().attempts().of(run);
        if (run.damage() != null) {
            report.addRun(new PlainPage(run, Map.of(), null, null, attempts, report.edition()), json());
            return;
        }
        RunDetail detail = report.needsDetailOf(run) ? detail(attempts, report.segments()) : null;
        BigInteger timed = BigInteger.ZERO;
        for (Timing timing : tables.chunks().timings(run.id())) {
            report.addChunk(run, timing, attempts.get(timing.attempt() - 1));
            timed = timed.add(timing.range().count());
        }
        if (timed.compareTo(run.measured()) < 0) {
            throw new MismatchException(
                    "Its chunks hold " + Figures.count(timed, "move") + " of " + Figures.count(run.measured()) + ".");
        }
        if (detail == null) {
            report.addRun(run);
        } else {
            report.addRun(detail);
        }
    }

    private RunDetail detail(List<Attempt> attempts, Map<String, Segment> segments) {
        Puzzle puzzle = puzzles.get();
        Stretch done = tables.done(run.id());
        return new RunDetail(
                run,
                done,
                puzzle,
                attempts,
                run.plan().store() == StoreMode.COUNTS ? List.of() : moves(done.range(), puzzle, segments));
    }

    private List<StoredMove> moves(MoveRange done, Puzzle puzzle, Map<String, Segment> segments) {

        BigInteger few = BigInteger.valueOf(RunDetail.END_MOVES);
        List<MoveRange> ranges = done.count().compareTo(BigInteger.valueOf(RunDetail.PLAYABLE_MOVES)) <= 0
                ? List.of(done)
                : List.of(
                        new MoveRange(done.first(), few),
                        new MoveRange(done.next().subtract(few), few));
        StoredMoves stored = new StoredMoves(tables, run, puzzle, segments);
        List<StoredMove> moves = new ArrayList<>();
        for (MoveRange range : ranges) {
            stored.read(
                    range,
                    (first, codes, pieces) -> IntStream.range(0, codes.length)
                            .forEach(i ->
                                    moves.add(new StoredMove(first.add(BigInteger.valueOf(i)), pieces[i], codes[i]))));
        }
        return moves;
    }
}
