package dev.benares.runner.kind.moves.search;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.memory.PagePool;
import dev.benares.core.proof.Claim;
import dev.benares.core.proof.ProofChecker;
import dev.benares.core.search.SolutionSearch;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A search without a journal, and the checker that has read its proofs. One thread at a time may use it. */
public final class BriefSearch implements AutoCloseable {
    /** What a search takes on the heap, and a checker apart from its table of recent minima, both rounded up. */
    private static final long OVERHEAD = 24 << 10;

    private final String key;
    private final SolutionSearch search;
    private final PagePool.Account pages;
    private @Nullable ProofChecker checker;

    /** {@code search} takes its memory from {@code pages}, and serves every puzzle that has the search key of {@code spec}. */
    public BriefSearch(PuzzleSpec spec, SolutionSearch search, PagePool.Account pages) {
        this.key = CachedSearch.keyOf(spec);
        this.search = search;
        this.pages = pages;
    }

    String key() {
        return key;
    }

    public SolutionSearch search() {
        return search;
    }

    /** A checker that is ready for the first line. Proofs from one start begin alike, so it keeps the lines that it has accepted. */
    public ProofChecker checkerFor(Claim claim, List<Integer> searchedPegs) {
        if (checker != null && checker.turnTo(claim, searchedPegs)) {
            return checker;
        } else if (checker != null) {
            checker.close();
        }
        checker = ProofChecker.forEveryTower(claim, searchedPegs, pages);
        return checker;
    }

    long bytes() {
        return OVERHEAD + pages.bytes() + (checker == null ? 0 : OVERHEAD + checker.heapBytes());
    }

    @Override
    public void close() {
        search.close();
        if (checker != null) {
            checker.close();
        }
    }
}
