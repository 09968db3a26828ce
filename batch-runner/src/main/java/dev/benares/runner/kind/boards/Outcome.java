package dev.benares.runner.kind.boards;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.slide.BoardTask;
import dev.benares.core.puzzle.slide.Heuristic;
import dev.benares.core.puzzle.slide.search.SearchState;
import dev.benares.core.runs.BoardResult;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What is stored of a board beside its task. {@code moves} is null unless it is solved. */
@SuppressWarnings("ArrayRecordComponent")
record Outcome(boolean done, byte @Nullable [] moves, SearchState search, Duration elapsed) {
    static final Outcome WAITING = new Outcome(false, null, SearchState.START, Duration.ZERO);

    private static final int FIELDS = 7;
    private static final Map<String, Heuristic> HEURISTICS =
            Arrays.stream(Heuristic.values()).collect(Collectors.toMap(Heuristic::toString, heuristic -> heuristic));

    static Outcome of(BoardResult board) {
        return new Outcome(
                board.isDone(), board.measured() == null ? null : board.moves(), board.search(), board.elapsed());
    }

    BoardResult of(BoardTask task) {
        return new BoardResult(task, done, moves, search, elapsed);
    }

    /** Takes its solution from {@code solutions}. A damaged line reads as waiting, which {@code verify} finds and a resume mends. */
    static Outcome read(String line, ByteBuffer solutions) {
        String[] fields = line.split("\t", FIELDS);
        try {
            if (fields.length < FIELDS) {
                return WAITING;
            }
            int length = Math.min(Integer.parseInt(fields[1]), solutions.remaining());
            byte[] moves = length < 0 ? null : new byte[length];
            if (moves != null) {
                solutions.get(moves);
            }
            return new Outcome(
                    fields[0].equals("done"),
                    moves,
                    new SearchState(
                            Integer.parseInt(fields[2]),
                            SearchState.parseParts(fields[3]),
                            Long.parseLong(fields[4]),
                            HEURISTICS.get(fields[6])),
                    Duration.ofNanos(Long.parseLong(fields[5])));
        } catch (BadInputException | NumberFormatException e) {
            return WAITING;
        }
    }

    String line() {
        return (done ? "done" : "open") + "\t" + (moves == null ? -1 : moves.length) + "\t" + search.bound() + "\t"
                + (done || search.bound() == 0 ? "" : search.partsText()) + "\t" + search.nodes() + "\t"
                + elapsed.toNanos() + "\t" + Objects.toString(search.heuristic(), "");
    }

    static byte[] movesOf(List<Outcome> outcomes) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (Outcome outcome : outcomes) {
            if (outcome.moves != null) {
                all.writeBytes(outcome.moves);
            }
        }
        return all.toByteArray();
    }
}
