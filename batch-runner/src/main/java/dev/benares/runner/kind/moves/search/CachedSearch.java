package dev.benares.runner.kind.moves.search;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.memory.OutOfRoomException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.proof.Claim;
import dev.benares.core.proof.Proof;
import dev.benares.core.proof.ProofChecker;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.Proofs;
import dev.benares.core.runs.Figures;
import dev.benares.core.search.Renaming;
import dev.benares.core.search.SolutionSearch;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.kind.CacheFiles;
import dev.benares.runner.kind.MappedPages;
import dev.benares.runner.settings.SearchRoom;
import dev.benares.runner.time.Stopwatch;
import dev.benares.runner.time.WorkTimer;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A search and its journal. One thread at a time may use it, and any may read its progress. */
public final class CachedSearch implements AutoCloseable {
    private static final Duration BETWEEN_SAVES = Duration.ofSeconds(1);

    private final String key;
    private final SearchRoom room;
    private long memory;
    private SolutionSearch search;
    private Journal journal;
    private String owner;
    private @Nullable Checking checking;
    private Stopwatch sinceSave = new Stopwatch();
    private WorkTimer timer = new WorkTimer();
    private volatile Progress progress = new Progress(0, 0, 0, Duration.ZERO, false);
    private int size;

    /**
     * How far the present piece of work has come.
     *
     * @param checked the potentials that the checker has accepted
     * @param fresh whether it has got beyond what its journals had
     */
    public record Progress(int size, long nodes, long checked, Duration cpu, boolean fresh) {}

    /** A proof's checker has a journal of its own. */
    private record Checking(ProofChecker checker, Journal journal) {}

    private interface Job<T> {
        T run(Runnable tick) throws IOException;
    }

    /** {@code owner} stands for the run, which claims the journal until its search has ended. */
    public CachedSearch(PuzzleSpec spec, String owner, SearchRoom room) {
        this.key = keyOf(spec);
        this.room = room;
        this.memory = room.bytes();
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

    static String keyOf(PuzzleSpec spec) {
        return spec.family() + " " + Families.of(spec).searchable().searchKey(spec);
    }

    /** Whether it can go on with another run's search, which it then serves. A run that has claimed another journal needs that. */
    boolean takeOn(PuzzleSpec spec, String run) {
        owner = run;
        return key.equals(keyOf(spec))
                && journal.agreesWithTables()
                && CacheFiles.filesIn(room.folder()).stream()
                        .noneMatch(file -> file.getName().endsWith(run + CacheFiles.CLAIM)
                                && !file.toPath().equals(journal.claimOf(run)));
    }

    CachedSearch within(long bytes) {
        memory = bytes;
        progress = new Progress(0, 0, 0, Duration.ZERO, false);
        return this;
    }

    long bytes() {
        return search.bytes() + (checking == null ? 0 : checking.checker().bytes());
    }

    public Progress progress() {
        return progress;
    }

    /** Empty if {@code enough} turned true first, here and below. */
    public Optional<SolutionSearch.Found> solve(Renaming puzzle, BooleanSupplier enough) {
        return run(puzzle.searched(), enough, tick -> {
            distance(puzzle.searched(), tick);
            return search.solve(puzzle, tick);
        });
    }

    /** Throws {@link dev.benares.core.moves.MismatchException} if the checker rejects the search's proof. */
    public Optional<Proof> prove(Renaming puzzle, BooleanSupplier enough) {
        return run(puzzle.searched(), enough, tick -> {
            Claim claim = claim(puzzle, tick);
            // One claim has other lines under other names, and a checker rejects any line that is not the one in its
            // journal.
            String proofKey = claim.lines() + (puzzle.changesNames() ? " " + puzzle.pegs() : "");
            try (ProofChecker checker = new ProofChecker(claim, MappedPages::new);
                    Journal own = Journal.open(room.folder(), proofKey, checker.tables(), owner, false)) {
                checking = new Checking(checker, own);
                Files.write(own.claimOf(owner), new byte[0]);
                try {
                    while (own.readBlock()) {
                        tick.run();
                    }
                    Proof proof = Proofs.check(search, puzzle, claim, checker, tick);
                    note();
                    own.delete();
                    return proof;
                } catch (MismatchException e) {
                    own.delete();
                    throw e;
                } catch (CancellationException | OutOfRoomException e) {
                    note();
                    own.save();
                    throw e;
                } finally {
                    checking = null;
                }
            }
        });
    }

    public Proof writeProof(Renaming puzzle, Consumer<String> lines) {
        return run(
                        puzzle.searched(),
                        () -> false,
                        tick -> Proofs.write(search, puzzle, claim(puzzle, tick), tick, lines, lines))
                .orElseThrow();
    }

    /** A proof adds rows to the tables, and none can be saved until all of the journal is read. */
    private Claim claim(Renaming puzzle, Runnable tick) throws IOException {
        while (journal.readBlock()) {
            tick.run();
        }
        return Proofs.claim(puzzle.given(), distance(puzzle.searched(), tick));
    }

    /** Goes size by size, reading no more of the journal than it needs. */
    private @Nullable BigInteger distance(PuzzleSpec spec, Runnable tick) throws IOException {
        BigInteger distance = null;
        for (int next = 0; next <= spec.size(); next++) {
            while (!search.knows(spec, next) && journal.readBlock()) {
                tick.run();
            }
            distance = search.distance(spec, next, tick);
            size = next;
        }
        return distance;
    }

    private <T> Optional<T> run(PuzzleSpec spec, BooleanSupplier enough, Job<T> job) {
        timer = new WorkTimer();
        size = 0;
        boolean borrowed = Files.notExists(journal.claimOf(owner));
        try {
            return claimed(enough, job);
        } catch (OutOfRoomException e) {
            if (!borrowed || !journal.hasUnread()) {
                throw e;
            }
            // The journal of a larger search does not fit, where this search alone may.
            CacheFiles.release(room, Set.of(owner));
            close();
            open(spec, true);
            return claimed(enough, job);
        }
    }

    private <T> Optional<T> claimed(BooleanSupplier enough, Job<T> job) {
        try {
            Files.write(journal.claimOf(owner), new byte[0]);
            T result = job.run(() -> tick(enough));
            CacheFiles.release(room, Set.of(owner));
            return Optional.of(result);
        } catch (CancellationException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw refusal(e);
        } finally {
            save();
        }
    }

    private void note() {
        Checking proof = checking;
        progress = new Progress(
                size,
                search.nodes(),
                proof == null ? progress.checked() : proof.checker().accepted(),
                timer.cpu(),
                progress.fresh()
                        || journal.hasNewRows()
                        || (proof != null && proof.journal().hasNewRows()));
    }

    private void tick(BooleanSupplier enough) {
        note();
        if (enough.getAsBoolean()) {
            throw new CancellationException();
        }
        if (bytes() > memory) {
            throw new OutOfRoomException(
                    "Pausing: the search needs more than the " + Figures.bytes(BigInteger.valueOf(memory))
                            + " of memory that it may use. All that it has found is kept. Raise BENARES_SEARCH_MEMORY, or resume on a larger machine.",
                    true);
        }
        if (sinceSave.exceeds(BETWEEN_SAVES)) {
            save();
        }
    }

    private void save() {
        try {
            note();
            journal.save();
            if (checking != null) {
                checking.journal().save();
            }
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
