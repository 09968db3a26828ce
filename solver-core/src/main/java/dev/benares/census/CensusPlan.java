package dev.benares.census;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.benares.catalog.Puzzles;
import dev.benares.engine.PuzzleSpec;
import dev.benares.moves.BadInputException;
import dev.benares.slide.Box;
import dev.benares.slide.Solvability;
import java.math.BigInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a census of a puzzle should find, and what it needs. The goal of a box has its blank last. */
public record CensusPlan(PuzzleSpec puzzle) {
    /** Each depth is listed, and the rings have a depth for every position. */
    private static final int MAX_RINGS = 20;

    /** Past this no count is worth working out: it could never fit. */
    private static final int MAX_SIZE = 1000;

    public CensusPlan {
        int size = puzzle.size();
        if (size < 0 || size > MAX_SIZE) {
            throw new BadInputException(
                    "Cannot take a census of size " + size + ". Choose one from 0 that fits in memory.");
        }
        if (puzzle.isTower() && puzzle.pegs() != 3 && puzzle.pegs() != 4) {
            throw new BadInputException("Cannot take a census with " + puzzle.pegs() + " pegs. Choose 3 or 4.");
        }
    }

    /** By formula: (mn)!/2 or what the walls allow, 3^n, 4^n or 2^n. */
    public BigInteger positions() {
        return puzzle.box() == null ? numbers() : Solvability.reachable(Box.parse(puzzle.box()), puzzle.size() - 1);
    }

    /** The shortest transfer by formula; null for a box. */
    public @Nullable BigInteger transfer() {
        return puzzle.box() == null ? Puzzles.count(puzzle).of(puzzle.size()) : null;
    }

    /** A bit for every number, and the positions of three depths, none of which holds much over a tenth of all. */
    public BigInteger bytesNeeded() {
        boolean fewAtEachDepth = puzzle.box() == null && puzzle.pegs() < 4;
        return numbers()
                .shiftRight(3)
                .add(fewAtEachDepth ? ZERO : positions().shiftRight(1))
                .add(BigInteger.valueOf(64 << 20));
    }

    public void checkDepths() {
        if (puzzle.box() == null && puzzle.pegs() < 4 && puzzle.size() > MAX_RINGS) {
            throw new BadInputException("A census of size " + puzzle.size() + " would list 2^" + puzzle.size()
                    + " depths. Choose at most " + MAX_RINGS + ".");
        }
    }

    BigInteger numbers() {
        return puzzle.box() == null
                ? BigInteger.valueOf(Math.max(2, puzzle.pegs())).pow(puzzle.size())
                : IntStream.rangeClosed(1, puzzle.size())
                        .mapToObj(BigInteger::valueOf)
                        .reduce(ONE, BigInteger::multiply);
    }

    StateSpace space() {
        if (puzzle.box() != null) {
            return new SlideSpace(Box.parse(puzzle.box()));
        }
        return puzzle.isTower() ? new TowerSpace(puzzle.size(), puzzle.pegs()) : new RingsSpace(puzzle.size());
    }
}
