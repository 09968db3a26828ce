package dev.benares.runner.kind.moves.search;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.memory.PagePool;
import dev.benares.core.puzzle.Families;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps the searches of small runs for their other sizes and goals, within a number of bytes. Any thread may use it. */
public final class BriefSearches {
    /** Java's limit on buffers is that of its heap, and holds for the whole process. */
    public static final BriefSearches OF_PROCESS =
            new BriefSearches(Math.min(Runtime.getRuntime().maxMemory() / 4, 512L << 20));

    static final Duration LONGEST_IDLE = Duration.ofMinutes(2);

    /** A search's next goal comes at once, so the last few searches are the last to be dropped. */
    private static final int RECENT = 4;

    private final long mostBytes;
    private final PagePool pool;

    /** The one that has been idle longest comes first. */
    private final Map<String, Idle> idle = new LinkedHashMap<>();

    private long bytes;

    private record Idle(BriefSearch search, long bytes, Instant since) {}

    /** A quarter of {@code mostBytes} is for spare pages. */
    BriefSearches(long mostBytes) {
        this.pool = new PagePool(mostBytes / 4);
        this.mostBytes = mostBytes - mostBytes / 4;
    }

    /** The caller has it alone, and either closes it or hands it to {@link #keep}. */
    public BriefSearch take(PuzzleSpec spec) {
        BriefSearch kept = remove(CachedSearch.keyOf(spec));
        if (kept != null) {
            return kept;
        }
        PagePool.Account pages = pool.account();
        return new BriefSearch(spec, Families.of(spec).searchable().search(spec, pages), pages);
    }

    /**
     * Keeps a search, and drops others until all take at most half of {@code memory}. The largest go first: where series take turns,
     * the one that has been idle longest is the next to be needed.
     */
    public synchronized void keep(BriefSearch search, long memory, Instant now) {
        drop(search.key());
        idle.put(search.key(), new Idle(search, search.bytes(), now));
        bytes += search.bytes();
        while (oldest().since().plus(LONGEST_IDLE).isBefore(now)) {
            drop(oldest().search().key());
        }
        long most = Math.min(mostBytes, memory / 2);
        if (search.bytes() > most) {
            drop(search.key());
        }
        while (bytes > most) {
            drop(largest().search().key());
        }
    }

    /** Of equal ones it is the newest, since the older are needed sooner. */
    private Idle largest() {
        return idle.values().stream()
                .limit(Math.max(1, idle.size() - RECENT))
                .reduce((older, newer) -> older.bytes() > newer.bytes() ? older : newer)
                .orElseThrow();
    }

    private Idle oldest() {
        return idle.values().iterator().next();
    }

    private synchronized @Nullable BriefSearch remove(String key) {
        Idle kept = idle.remove(key);
        if (kept == null) {
            return null;
        }
        bytes -= kept.bytes();
        return kept.search();
    }

    private void drop(String key) {
        BriefSearch kept = remove(key);
        if (kept != null) {
            kept.close();
        }
    }

    /** Of the searches that are idle. */
    public synchronized long bytes() {
        return bytes;
    }

    public synchronized void clear() {
        idle.values().forEach(kept -> kept.search().close());
        idle.clear();
        bytes = 0;
        pool.clear();
    }
}
