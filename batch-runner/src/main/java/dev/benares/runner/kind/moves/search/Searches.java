package dev.benares.runner.kind.moves.search;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.runner.settings.SearchRoom;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Lends searches to runs, and keeps each for the next size of its series. Any thread may use it. */
public final class Searches {
    private final SearchRoom room;
    private final Deque<CachedSearch> idle = new ArrayDeque<>();

    public Searches(SearchRoom room) {
        this.room = room;
    }

    /** A new search takes the place of an idle one, so there are never more than there have been threads at work. */
    public synchronized CachedSearch borrow(PuzzleSpec spec, String owner, long memory) {
        Optional<CachedSearch> kept =
                idle.stream().filter(search -> search.takeOn(spec, owner)).findFirst();
        kept.ifPresent(idle::remove);
        boolean makeRoom = kept.isEmpty();
        for (CachedSearch other : List.copyOf(idle)) {
            if (makeRoom || memory >= room.bytes() || other.bytes() > memory) {
                idle.remove(other);
                other.close();
                makeRoom = false;
            }
        }
        return kept.orElseGet(() -> new CachedSearch(spec, owner, room)).within(memory);
    }

    public synchronized void giveBack(CachedSearch search, boolean sound) {
        if (sound) {
            idle.add(search);
        } else {
            search.close();
        }
    }

    public synchronized void closeAll() {
        idle.forEach(CachedSearch::close);
        idle.clear();
    }
}
