package dev.benares.solver;

import static java.math.BigInteger.ONE;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.Solver;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Stretch;
import dev.benares.core.puzzle.Families;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The shortest solution of one puzzle of 0 to 64 pieces. A tower goes from peg A to the last peg, and rings from all on
 * to all off. Moves are numbered from 1, and reaching one costs the same however far in it lies.
 *
 * <pre>{@code
 * Solution legend = Solution.tower(64);
 * legend.predicted();                               // 18446744073709551615
 * legend.moves(BigInteger.TWO.pow(63), 1).get(0);   // disk 64, from A to C
 * Solution.tower(20).enumerate().moves();           // 1048575, counted by the referee
 * }</pre>
 *
 * <p>A size or a move that does not exist is an {@link IllegalArgumentException}, whose message gives those that do.
 */
public final class Solution {
    private final Puzzle puzzle;

    private Solution(String family, int size, String rule, int pegs) {
        this.puzzle = Families.puzzle(new PuzzleSpec(family, size, rule, pegs, null, null));
    }

    /** The classic tower, on three pegs. */
    public static Solution tower(int disks) {
        return tower(disks, 3);
    }

    /** A tower on 3 to 8 pegs. Frame and Stewart's solution is proved shortest for 4, and only conjectured to be above. */
    public static Solution tower(int disks, int pegs) {
        return new Solution("hanoi", disks, "classic", pegs);
    }

    /** A tower whose disks go only from A to B, B to C and C to A. */
    public static Solution cyclicTower(int disks) {
        return new Solution("hanoi", disks, "cyclic", 3);
    }

    /** A tower whose disks never go straight between A and C. */
    public static Solution adjacentTower(int disks) {
        return new Solution("hanoi", disks, "adjacent", 3);
    }

    /** The Chinese rings, one ring a move. */
    public static Solution rings(int rings) {
        return new Solution("rings", rings, "single", 0);
    }

    /** The Chinese rings, where rings 1 and 2 may move as one. */
    public static Solution pairedRings(int rings) {
        return new Solution("rings", rings, "paired", 0);
    }

    /** The number of moves by formula. No move is made for it. */
    public BigInteger predicted() {
        return puzzle.formula().moves();
    }

    /** {@code count} moves, from move {@code first} on. */
    public List<Move> moves(BigInteger first, int count) {
        List<Move> moves = new ArrayList<>();
        Solver.read(puzzle, window(first, BigInteger.valueOf(count)), (step, codes, pieces) -> {
            for (int i = 0; i < codes.length; i++) {
                moves.add(move(step.add(BigInteger.valueOf(i)), pieces[i], codes[i]));
            }
        });
        return Collections.unmodifiableList(moves);
    }

    /**
     * The position after a move, or for 0 the start. A tower's pegs are parted by slashes, each from bottom to top:
     * {@code 3 2/1/}. Rings have a digit each, ring 1 first, with 1 for on: {@code 11010}.
     */
    public String positionAfter(BigInteger step) {
        return puzzle.notation()
                .write(
                        step.signum() == 0
                                ? puzzle.start()
                                : Solver.positionBefore(
                                        puzzle, window(step, ONE).next()));
    }

    /** Produces and checks every move, on the calling thread. That takes seconds for 36 disks, and decades for 64. */
    public Measurement enumerate() {
        return measure(SolvingMethod.BLOCKS, puzzle.allMoves());
    }

    /** Produces and checks {@code count} moves, from move {@code first} on. */
    public Measurement enumerate(BigInteger first, BigInteger count) {
        return measure(SolvingMethod.BLOCKS, window(first, count));
    }

    /** Measures the whole solution in a moment, by joining checked parts. It gives the figures of {@link #enumerate()}. */
    public Measurement compose() {
        return measure(SolvingMethod.COMPOSED, puzzle.allMoves());
    }

    private Measurement measure(SolvingMethod method, MoveRange range) {
        Stretch measured =
                new Solver(puzzle, method, false).solve(range, () -> false).stretch();
        return new Measurement(
                measured.range().count(), measured.checksum().toString(), method == SolvingMethod.COMPOSED);
    }

    private MoveRange window(BigInteger first, BigInteger count) {
        MoveRange window = new MoveRange(first, count);
        if (window.last().compareTo(predicted()) > 0) {
            throw new IllegalArgumentException(
                    "There is no move " + window.last() + ". The solution ends at move " + predicted() + ".");
        }
        return window;
    }

    private Move move(BigInteger step, int piece, byte code) {
        List<String> ends = puzzle.notation().ends(code);
        return new Move(step, piece, ends.get(0), ends.get(1));
    }
}
