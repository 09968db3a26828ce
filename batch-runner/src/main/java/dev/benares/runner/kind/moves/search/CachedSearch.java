package dev.benares.runner.kind.moves.search;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.Figures;
import dev.benares.core.search.OutOfRoomException;
import dev.benares.core.search.SolutionSearch;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.kind.CacheFiles;
import dev.benares.runner.kind.MappedPages;
import dev.benares.runner.settings.SearchRoom;
import dev.benares.runner.time.Stopwatch;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** A search and its journal. One thread at a time may use it, and any may read its progress. */
public final class CachedSearch implements AutoCloseable {
    private static final Duration BETWEEN_SAVES = Duration.ofSeconds(1);

    private final String key;
    private final SearchRoom room;
    private SolutionSearch search;
    private Journal journal;
    private String owner;
    private Stopwatch sinceSave = new Stopwatch();
    private volatile int size;
    private volatile long nodes;

    /** {@code owner} stands for the run, which claims the journal until its search has ended. */
    public CachedSearch(PuzzleSpec spec, String owner, SearchRoom room) {
        this.key = keyOf(spec);
        this.room = room;
        this.owner = owner;
        open(spec, false);
    }

    private void open(PuzzleSpec spec, boolean fresh) {
        search = Families.of(spec).searchable().search(spec, MappedPages::new);
        try {
            journal = Journal.open(room.folder(), key, search.tables(), owner, fresh);
        } catch (IOException e) {
            search.close();
            throw refusal(e);
        }
    }

    private static String keyOf(PuzzleSpec spec) {
        return spec.family() + " " + Families.of(spec).searchable().searchKey(spec);
    }

    /** Whether it can go on with another run's search, which it then serves. A run that has claimed another journal needs that. */
    public boolean takeOn(PuzzleSpec spec, String run) {
        owner = run;
        return key.equals(keyOf(spec))
                && journal.agreesWithTables()
                && CacheFiles.filesIn(room.folder()).stream()
                        .noneMatch(file -> file.getName().endsWith(run + CacheFiles.CLAIM)
                                && !file.toPath().equals(journal.claimOf(run)));
    }

    public int size() {
        return size;
    }

    public long nodes() {
        return nodes;
    }

    /** Goes size by size, reading no more of the journal than it needs. Empty if {@code enough} turned true first. */
    public Optional<SolutionSearch.Found> solve(PuzzleSpec spec, BooleanSupplier enough) {
        boolean borrowed = Files.notExists(journal.claimOf(owner));
        try {
            return search(spec, enough);
        } catch (OutOfRoomException e) {
            if (!borrowed || !journal.hasUnread()) {
                throw e;
            }
            // The journal of a larger search does not fit, where this search alone may.
            CacheFiles.release(room, Set.of(owner));
            close();
            open(spec, true);
            return search(spec, enough);
        }
    }

    private Optional<SolutionSearch.Found> search(PuzzleSpec spec, BooleanSupplier enough) {
        Runnable tick = () -> tick(enough);
        try {
            Files.write(journal.claimOf(owner), new byte[0]);
            for (int next = 0; next <= spec.size(); next++) {
                while (!search.knows(spec, next) && journal.readBlock()) {
                    tick.run();
                }
                search.distance(spec, next, tick);
                size = next;
            }
            SolutionSearch.Found found = search.solve(spec, tick);
            CacheFiles.release(room, Set.of(owner));
            return Optional.of(found);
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
