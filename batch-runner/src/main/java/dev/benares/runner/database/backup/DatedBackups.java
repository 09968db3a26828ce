package dev.benares.runner.database.backup;

import dev.benares.runner.database.Database;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.file.Disk;
import dev.benares.runner.database.file.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A folder of dated backups, which several databases may share. A name gives the time, the database's place, its
 * identity, the backup's number, and which runs were damaged. The number says which backup is the newer, since a clock
 * can be wrong. A backup is removed only once enough newer ones of the same database are known to hold all that it does.
 * That stays true whatever other processes do meanwhile, so nothing is locked.
 */
public final class DatedBackups {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HHmmss.SSS'Z'").withZone(ZoneOffset.UTC);
    private static final Pattern NAME = Pattern.compile(
            "benares-([\\d-]{10}T[\\d.]{10}Z)-(\\w{8})-(\\w{8})(?:-(\\d{1,18}))?((?:-damaged-\\w{8})?)\\.zip");

    /** Backups that are written at once may share a number. Their names then decide, alike for every process. */
    private static final Comparator<Dated> AGE =
            Comparator.comparingLong(Dated::number).thenComparing(Dated::path);

    private record Dated(Path path, String time, String place, String identity, long number, String damage) {
        /** A name without a number is older than all that have one, and oldest if its time is yet to come. */
        static Dated of(Path folder, MatchResult name, String now) {
            String time = name.group(1);
            long unnumbered = time.compareTo(now) > 0 ? -1 : 0;
            long number = name.group(4) == null ? unnumbered : Long.parseLong(name.group(4));
            return new Dated(folder.resolve(name.group()), time, name.group(2), name.group(3), number, name.group(5));
        }

        boolean standsInFor(Dated older) {
            return AGE.compare(this, older) > 0 && (damage.isEmpty() || damage.equals(older.damage));
        }
    }

    private final Path folder;
    private final String now;
    private final String place;
    private final String identity;

    private DatedBackups(Database database, Path folder, Instant now) {
        this.folder = folder;
        this.now = TIME.format(now);
        this.place = Archives.tagOf(database.location());
        this.identity = Archives.tagOf(database.identity());
    }

    public static Backups.Written write(Database database, Path folder, int keep, Instant now, CopyCheck check) {
        try {
            Disk.createFolderOf(folder.resolve("benares"));
            return new DatedBackups(database, folder, now).add(database, keep, check);
        } catch (IOException e) {
            throw FileErrors.cannotWrite(folder, e);
        }
    }

    private Backups.Written add(Database database, int keep, CopyCheck check) throws IOException {
        // Chosen before the copy is made, so that the copy holds all that those with lower numbers do.
        long number = own().stream().mapToLong(Dated::number).reduce(0, Math::max) + 1;
        try (Scratch scratch = Scratch.within(folder, "benares")) {
            Archives.Packed packed = Archives.ofCheckedCopy(database, scratch, check, () -> "");
            Path archive = folder.resolve(
                    "benares-" + now + "-" + place + "-" + identity + "-" + number + packed.tag() + ".zip");
            long bytes = Files.size(packed.path());
            Disk.publish(packed.path(), archive);
            prune(own(), archive, keep);
            return new Backups.Written(archive, bytes, packed.damage(), orphanBefore(database.createdAt()));
        }
    }

    /** The newest backup of an earlier database in this one's place. */
    private @Nullable Path orphanBefore(Instant created) throws IOException {
        return ofThisPlace().stream()
                .filter(one -> !one.identity().equals(identity) && one.time().compareTo(TIME.format(created)) < 0)
                .max(Comparator.comparing(Dated::time))
                .map(Dated::path)
                .orElse(null);
    }

    /** The newest first. */
    private List<Dated> own() throws IOException {
        return ofThisPlace().stream()
                .filter(one -> one.identity().equals(identity))
                .sorted(AGE.reversed())
                .toList();
    }

    private List<Dated> ofThisPlace() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> NAME.matcher(file.getFileName().toString()))
                    .filter(Matcher::matches)
                    .map(name -> Dated.of(folder, name, now))
                    .filter(one -> one.place().equals(place))
                    .toList();
        }
    }

    private static void prune(List<Dated> own, Path justWritten, int keep) throws IOException {
        Map<Path, Boolean> whole = new HashMap<>();
        for (Dated old : own.subList(Math.min(keep, own.size()), own.size())) {
            long standIns = own.stream()
                    .filter(newer -> newer.standsInFor(old) && whole.computeIfAbsent(newer.path(), Archives::isWhole))
                    .limit(keep)
                    .count();
            if (standIns == keep && !old.path().equals(justWritten)) {
                Files.deleteIfExists(old.path());
            }
        }
    }
}
