package dev.benares.core.puzzle;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.Segment;
import dev.benares.core.proof.Claim;
import dev.benares.core.proof.Proof;
import dev.benares.core.proof.ProofChecker;
import dev.benares.core.search.Renaming;
import dev.benares.core.search.SolutionSearch;
import java.math.BigInteger;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Joins the search, which writes a proof, to the checker, which reads it. The claim is made from the puzzle, by neither. */
public final class Proofs {
    private static final int LINES_A_TICK = 256;

    private Proofs() {}

    /** The puzzle as one to search, even if its solution is built in. */
    public static PuzzleSpec searched(PuzzleSpec spec) {
        return spec.isSearched() ? spec : Families.of(spec).spelled(spec.searched());
    }

    public static Claim claim(PuzzleSpec searched, @Nullable BigInteger least) {
        PuzzleFamily family = Families.of(searched);
        Puzzle puzzle = family.searchable().puzzle(searched, SolutionSearch.Found.NOTHING);
        return new Claim(searched.pegs(), requireNonNull(family.arcs(searched)), puzzle.start(), puzzle.goal(), least);
    }

    /** Throws {@link dev.benares.core.moves.MismatchException} if the checker rejects it. */
    public static Proof check(
            SolutionSearch search, Renaming puzzle, Claim claim, ProofChecker checker, Runnable tick) {
        Proof proof = write(search, puzzle, claim, tick, line -> {}, checker::check);
        checker.conclude();
        return proof;
    }

    /** Gives the lines of the claim to one consumer, and those of the potentials to another. */
    public static Proof write(
            SolutionSearch search,
            Renaming puzzle,
            Claim claim,
            Runnable tick,
            Consumer<String> head,
            Consumer<String> potentials) {
        MessageDigest digest = Segment.sha256();
        Consumer<String> hashed = line -> {
            digest.update(line.getBytes(US_ASCII));
            digest.update((byte) '\n');
        };
        long[] lines = {0};
        claim.lines().forEach(hashed.andThen(head));
        search.prove(puzzle, tick, hashed.andThen(potentials).andThen(line -> {
            if (++lines[0] % LINES_A_TICK == 0) {
                tick.run();
            }
        }));
        return new Proof(claim.least(), HexFormat.of().formatHex(digest.digest()));
    }
}
