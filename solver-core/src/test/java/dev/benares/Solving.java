package dev.benares;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.Solver;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.grammar.BlockCopies;
import dev.benares.core.grammar.MoveSource;
import dev.benares.core.grammar.Production;
import dev.benares.core.moves.CheckedMoves;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.hanoi.Hanoi;
import dev.benares.core.referee.Playback;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** Short ways for tests to solve and to read back. */
public final class Solving {
    private Solving() {}

    public static Puzzle tower(int disks) {
        return Families.puzzle(Hanoi.classic(disks));
    }

    public static CheckedMoves solve(Puzzle puzzle, SolvingMethod method, MoveRange range) {
        return new Solver(puzzle, method, false).solve(range, () -> false);
    }

    public static CheckedMoves solve(Puzzle puzzle) {
        return solve(puzzle, SolvingMethod.BLOCKS, puzzle.allMoves());
    }

    public static byte[] bytes(Puzzle puzzle, CheckedMoves moves, MoveRange range) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new Playback(puzzle.legality()).read(moves, range, (first, read, pieces) -> bytes.writeBytes(read));
        return bytes.toByteArray();
    }

    /** {@code tamper} is given each block and its length, may change the block, and returns the length to claim. */
    public static Puzzle tampered(Puzzle puzzle, BiFunction<byte[], Integer, Integer> tamper) {
        MoveSource honest = new BlockCopies();
        MoveSource faulty = new MoveSource() {
            @Override
            public void seek(BigInteger step) {
                honest.seek(step);
            }

            @Override
            public int fill(Production block, byte[] buffer) {
                return tamper.apply(buffer, honest.fill(block, buffer));
            }
        };
        return withSolution(puzzle, puzzle.solution(), Map.of(SolvingMethod.BLOCKS, () -> faulty));
    }

    public static Puzzle withSolution(
            Puzzle puzzle, Production solution, Map<SolvingMethod, Supplier<MoveSource>> methods) {
        return new Puzzle(
                puzzle.spec(),
                puzzle.start(),
                puzzle.goal(),
                solution,
                puzzle.legality(),
                puzzle.formula(),
                puzzle.notation(),
                methods);
    }

    /** The usual puzzles, but the first block that is written for this size has an illegal move. */
    public static Function<PuzzleSpec, Puzzle> illegalOnce(int size) {
        AtomicBoolean first = new AtomicBoolean(true);
        return spec -> tampered(Families.puzzle(spec), (buffer, length) -> {
            if (spec.size() == size && first.getAndSet(false)) {
                buffer[1] = buffer[0];
            }
            return length;
        });
    }
}
