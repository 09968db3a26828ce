package dev.benares.publish;

import dev.benares.report.runs.StoredMove;

import dev.benares.report.runs.Attempt;
import dev.benares.core.moves.BadInputException;
import dev.benares.report.runs.BoardResult;
import dev.benares.report.runs.Findings;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.report.files.Report;
import dev.benares.report.files.ReportOptions;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunDetail;
import dev.benares.report.runs.RunKind;
import dev.benares.core.moves.Segment;
import dev.benares.report.runs.StoreMode;

import dev.benares.database.FileErrors;
import dev.benares.store.Store;
import dev.benares.store.StoredMoves;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes a report. Each run is read in one transaction, so its figures agree in every file, even while it runs. */
public final class Publisher {
    private final Store store;
    private final Function<PuzzleSpec, Puzzle> puzzles;
    private final Clock clock;
    private final Map<String, Segment> segments = new HashMap<>();

    /** The runs that a report has, and the names of its files. */
    public record Published(List<Run> runs, List<String> files) {}

    public Publisher(Store store, Function<PuzzleSpec, Puzzle> puzzles, Clock clock) {
        this.store = store;
        this.puzzles = puzzles;
        this.clock = clock;
    }

    public Published publish(List<Run> chosen, Path folder, ReportOptions options) {
        try (ReportFolder files = new ReportFolder(folder)) {
            List<Run> runs;
            try (Report report = new Report(files, options, clock.instant())) {
                for (Run run : chosen) {
                    if (run.plan().kind() != RunKind.MOVES) {
                        addFindings(run.id(), report);
                        continue;
                    }
                    Optional<RunDetail> detail = store.database()
                            .inTransaction(() -> store.runs().find(run.id()).map(now -> read(now, report, options)));
                    if (detail.isPresent()) {
                        report.addRun(detail.get());
                    }
                }
                runs = report.finish();
            }
            files.publish();
            return new Published(runs, files.written());
        } catch (IOException | UncheckedIOException e) {
            throw new BadInputException(
                    "Cannot write the report to " + folder + ": " + FileErrors.reason(e)
                            + ". Choose a folder that you may write to.",
                    e);
        }
    }

    private void addFindings(long id, Report report) throws IOException {
        record Read(
                Run run,
                Findings findings,
                List<Attempt> attempts,
                @Nullable String damage) {}
        Read read = store.database()
                .inTransaction(() -> store.runs().find(id).map(run -> {
                    try {
                        Findings findings = store.findings(run);
                        findings.boards().forEach(BoardResult::tiles);
                        return new Read(run, findings, store.attempts().of(run), null);
                    } catch (MismatchException e) {
                        return new Read(run, Findings.NONE, store.attempts().of(run), e.getMessage());
                    }
                }))
                .orElse(null);
        if (read != null) {
            report.addRun(read.run(), read.findings(), read.attempts(), read.damage());
        }
    }

    private RunDetail read(Run run, Report report, ReportOptions options) {
        Puzzle puzzle = puzzles.apply(run.plan().puzzle());
        List<Attempt> attempts = store.attempts().of(run);
        store.chunks().forEachTiming(run.id(), timing -> {
            try {
                report.addChunk(run, timing, attempts.get(timing.attempt() - 1).threads());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        try {
            boolean wanted = options.html() && run.plan().store() != StoreMode.COUNTS;
            return new RunDetail(run, puzzle, attempts, wanted ? moves(run, puzzle) : List.of(), null);
        } catch (MismatchException e) {
            return new RunDetail(run, puzzle, attempts, List.of(), e.getMessage());
        }
    }

    private List<StoredMove> moves(Run run, Puzzle puzzle) {
        MoveRange done = run.done().range();
        BigInteger few = BigInteger.valueOf(RunDetail.END_MOVES);
        List<MoveRange> ranges = done.count().compareTo(BigInteger.valueOf(RunDetail.PLAYABLE_MOVES)) <= 0
                ? List.of(done)
                : List.of(
                        new MoveRange(done.first(), few),
                        new MoveRange(done.next().subtract(few), few));
        StoredMoves stored = new StoredMoves(store, run, puzzle, segments);
        List<StoredMove> moves = new ArrayList<>();
        for (MoveRange range : ranges) {
            stored.read(
                    range,
                    (first, codes, pieces) -> IntStream.range(0, codes.length)
                            .forEach(i -> moves.add(new StoredMove(first.add(BigInteger.valueOf(i)), pieces[i], codes[i]))));
        }
        return moves;
    }
}
