package dev.benares.core.search;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.grammar.Production;
import dev.benares.core.memory.Rows;
import java.math.BigInteger;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A search for shortest solutions, whose tables serve every puzzle that has the same search key. Belongs to one thread. */
public interface SolutionSearch extends AutoCloseable {
    /**
     * What a search came to.
     *
     * @param distance the fewest moves; null if the goal cannot be reached
     * @param solution traced apart from the distance, so that the one can be held to the other
     */
    record Found(@Nullable BigInteger distance, Production solution) {
        public static final Found NOTHING = new Found(null, Production.NOTHING);
    }

    /** All that it knows. They only grow, and at every {@code tick} they can be saved, and later added to a new search's. */
    List<Rows> tables();

    long nodes();

    long bytes();

    /** Whether the tables have the distance for the first {@code size} pieces of this puzzle. */
    boolean knows(PuzzleSpec spec, int size);

    /** For the first {@code size} pieces. {@code tick} is called many times a second, and may throw to end the search. */
    @Nullable
    BigInteger distance(PuzzleSpec spec, int size, Runnable tick);

    /** The moves have the user's names for the pegs, as have the lines of a proof. */
    Found solve(Renaming puzzle, Runnable tick);

    /** From now on it keeps what a proof needs while it searches. That takes memory, and spares {@link #prove} a second search. */
    void expectProof();

    /** Gives the lines of a proof that follow its claim. They are the same every time. */
    void prove(Renaming puzzle, Runnable tick, Consumer<String> potentialLines);

    @Override
    void close();
}
