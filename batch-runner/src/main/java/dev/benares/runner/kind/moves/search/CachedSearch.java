package dev.benares.runner.kind.moves.search;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.puzzle.Families;
import dev.benares.core.search.OutOfRoomException;
import dev.benares.core.search.SolutionSearch;
import dev.benares.report.runs.Figures;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.kind.MappedPages;
import dev.benares.runner.kind.SearchRoom;
import dev.benares.runner.time.Stopwatch;
import java.io.IOException;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** A search and its journal. One thread at a time may use it, and any may read its progress. */
public final class CachedSearch implements AutoCloseable {
    private static final Duration BETWEEN_SAVES = Duration.ofSeconds(1);

    private final String key;
    private final SearchRoom room;
    private final SolutionSearch search;
    private final Journal journal;
    private Stopwatch sinceSave = new Stopwatch();
    private volatile int size;
    private volatile long nodes;

    public CachedSearch(PuzzleSpec spec, SearchRoom room) {
        this.key = keyOf(spec);
        this.room = room;
        this.search = Families.of(spec).searchable().search(spec, MappedPages::new);
        try {
            this.journal = Journal.open(room.folder(), key, search.tables());
        } catch (IOException e) {
            search.close();
            throw refusal(e);
        }
    }

    private static String keyOf(PuzzleSpec spec) {
        return spec.family() + " " + Families.of(spec).searchable().searchKey(spec);
    }

    public boolean serves(PuzzleSpec spec) {
        return key.equals(keyOf(spec)) && journal.agreesWithTables();
    }

    public int size() {
        return size;
    }

    public long nodes() {
        return nodes;
    }

    /** Goes size by size, reading no more of the journal than it needs. Empty if {@code enough} turned true first. */
    public Optional<SolutionSearch.Found> solve(PuzzleSpec spec, BooleanSupplier enough) {
        Runnable tick = () -> tick(enough);
        try {
            for (int next = 0; next <= spec.size(); next++) {
                while (!search.knows(spec, next) && journal.readBlock()) {
                    tick.run();
                }
                search.distance(spec, next, tick);
                size = next;
            }
            return Optional.of(search.solve(spec, tick));
        } catch (CancellationException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw refusal(e);
        } finally {
            save();
        }
    }

    private void tick(BooleanSupplier enough) {
        nodes = search.nodes();
        if (enough.getAsBoolean()) {
            throw new CancellationException();
        }
        if (search.bytes() > room.bytes()) {
            throw new OutOfRoomException(
                    "Pausing: the search needs more than the " + Figures.bytes(BigInteger.valueOf(room.bytes()))
                            + " of memory that it may use. All that it has found is kept. Raise BENARES_SEARCH_MEMORY, or resume on a larger machine.");
        }
        if (sinceSave.exceeds(BETWEEN_SAVES)) {
            save();
        }
    }

    private void save() {
        try {
            nodes = search.nodes();
            journal.save();
            sinceSave = new Stopwatch();
        } catch (IOException e) {
            throw refusal(e);
        }
    }

    private OutOfRoomException refusal(IOException cause) {
        return new OutOfRoomException("Pausing: the search cannot keep its tables in " + room.folder() + ": "
                + FileErrors.reason(cause) + ". Make room, or set XDG_CACHE_HOME to another disk, then resume.");
    }

    @Override
    public void close() {
        try (SolutionSearch unused = search) {
            journal.close();
        } catch (IOException e) {
            throw refusal(e);
        }
    }
}
