package dev.benares.runner.database.backup;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.benares.runner.database.Location;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.file.Disk;
import dev.benares.runner.database.file.FileDatabase;
import dev.benares.runner.database.file.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;

/** The last two sound copies of a file, kept beside it as backups. */
public final class LastGood {
    /** Copying may take one part in this many of the working time. */
    private static final int WORK_PER_COPY = 50;

    /** A copy of so few runs that takes no longer is made whenever there is cause. */
    private static final int FEW_RUNS = 200;

    private static final Duration MOMENT = Duration.ofSeconds(1);
    private static final long SMALL = 4 << 20;

    /** After any work at all, a copy that is older is renewed, if that takes less than a minute. */
    private static final Duration OLD = Duration.ofDays(1);

    private final DatabaseFile file;

    public LastGood(DatabaseFile file) {
        this.file = file;
    }

    private Path copy(int age) {
        return Path.of(file + ".good-" + age + ".zip");
    }

    /** The newest first. */
    public List<Path> copies() {
        return Stream.of(copy(1), copy(2)).filter(Files::exists).toList();
    }

    /** Those with damaged runs too. */
    public List<Path> all() {
        return Stream.concat(copies().stream(), partlyDamaged().stream()).toList();
    }

    static Instant timeOf(Path copy) {
        return Instant.ofEpochMilli(copy.toFile().lastModified());
    }

    /** When the newest copy was made. One from a clock that was ahead counts as ancient, or it would not be renewed until then. */
    public Instant time() {
        Instant made = timeOf(copy(1));
        return made.isAfter(Instant.now()) ? Instant.EPOCH : made;
    }

    /** Whether a copy is worth its cost after so much work since the last one. */
    public boolean isWorthIt(Duration work, long runs, Instant now) {
        CopyCost last = CopyCost.of(copy(1));
        Duration cost = last.foresee(runs, file.size());
        // The cost of a copy that is mostly new is a small share of what it took to make its runs.
        boolean doubled = runs > FEW_RUNS && runs >= 2 * last.runs() && file.size() >= 2 * last.bytes();
        return (runs <= FEW_RUNS && (file.size() < SMALL || cost.compareTo(MOMENT) < 0))
                || cost.multipliedBy(WORK_PER_COPY).compareTo(work) < 0
                || (!work.isZero() && (doubled || time().plus(OLD).isBefore(now)) && cost.toMinutes() == 0);
    }

    /**
     * Copies the database, and returns what is wrong with its damaged runs. A copy that has any is kept beside the sound
     * copies, and replaces only one in which the same runs are damaged.
     */
    public SortedMap<Long, String> keep(FileDatabase database, long runs, CopyCheck check) throws IOException {
        long size = file.size();
        if (file.freeSpace() < 2 * size + Location.RESERVE) {
            throw new IOException("its disk has too little room.");
        }
        long start = System.nanoTime();
        try (Scratch scratch = Scratch.beside(file.path())) {
            Archives.Packed packed = Archives.ofCheckedCopy(
                    database, scratch, check, () -> new CopyCost(System.nanoTime() - start, runs, size).comment());
            Disk.imitate(file.path(), packed.path());
            // Holding the file keeps two processes from moving the copies at once.
            database.turns().withFileClosed(() -> moveIn(packed));
            return packed.damage();
        }
    }

    private void moveIn(Archives.Packed packed) throws IOException {
        if (!packed.damage().isEmpty()) {
            Disk.publish(packed.path(), Path.of(file + ".good" + packed.tag() + ".zip"));
            return;
        }
        if (Files.exists(copy(1))) {
            Disk.publish(copy(1), copy(2));
        }
        Disk.publish(packed.path(), copy(1));
        for (Path outdated : partlyDamaged()) {
            Files.delete(outdated);
        }
    }

    /** The copies that are newer than the sound ones, but have damaged runs. The newest first. */
    List<Path> partlyDamaged() {
        String prefix = file.path().getFileName() + ".good-damaged-";
        File[] found = requireNonNull(file.path().getParent())
                .toFile()
                .listFiles((folder, name) -> name.startsWith(prefix) && name.endsWith(".zip"));
        return Arrays.stream(requireNonNullElse(found, new File[0]))
                .map(File::toPath)
                .sorted(Comparator.comparing(LastGood::timeOf).reversed())
                .toList();
    }

    /**
     * Sets aside the copies of a database that is gone, since those of the next one of its name would soon replace them.
     * Returns the newest.
     */
    public Optional<Path> keepOfRemoved() throws IOException {
        List<Path> kept = new ArrayList<>();
        for (Path copy : Stream.concat(
                        partlyDamaged().stream(),
                        copies().stream().filter(Archives::isWhole).limit(1))
                .toList()) {
            Path first = Path.of(file + ".removed.zip");
            Path name = Files.exists(first) ? Disk.freeName(file + ".removed-", ".zip") : first;
            Disk.keepCopy(copy, name);
            kept.add(name);
        }
        return kept.stream().findFirst();
    }
}
