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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A folder of dated backups, which several databases may share. A name gives the time, the database's place, its
 * identity, and which runs were damaged. A backup is removed only once enough newer ones of the same database are known
 * to hold all that it does. That stays true whatever other processes do meanwhile, so nothing is locked.
 */
public final class DatedBackups {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HHmmss.SSS'Z'").withZone(ZoneOffset.UTC);
    private static final Pattern NAME =
            Pattern.compile("benares-([\\d-]{10}T[\\d.]{10}Z)-(\\w{8})-(\\w{8})((?:-damaged-\\w{8})?)\\.zip");

    private record Dated(Path path, String time, String place, String identity, String damage) {
        boolean standsInFor(Dated older) {
            return time.compareTo(older.time) > 0 && (damage.isEmpty() || damage.equals(older.damage));
        }
    }

    private DatedBackups() {}

    public static Backups.Written write(Database database, Path folder, int keep, Instant now, CopyCheck check) {
        String place = Archives.tagOf(database.location());
        String identity = Archives.tagOf(database.identity());
        try {
            Disk.createFolderOf(folder.resolve("benares"));
            try (Scratch scratch = Scratch.beside(folder.resolve("benares"))) {
                Archives.Packed packed = Archives.ofCheckedCopy(database, scratch, check, () -> "");
                Path archive = folder.resolve(
                        "benares-" + TIME.format(now) + "-" + place + "-" + identity + packed.tag() + ".zip");
                long bytes = Files.size(packed.path());
                Disk.publish(packed.path(), archive);
                List<Dated> all = newestFirst(folder).stream()
                        .filter(one -> one.place().equals(place))
                        .toList();
                prune(
                        all.stream()
                                .filter(one -> one.identity().equals(identity))
                                .toList(),
                        archive,
                        keep);
                String created = TIME.format(database.createdAt());
                return new Backups.Written(
                        archive,
                        bytes,
                        packed.damage(),
                        all.stream()
                                .filter(one -> !one.identity().equals(identity)
                                        && one.time().compareTo(created) < 0)
                                .map(Dated::path)
                                .findFirst()
                                .orElse(null));
            }
        } catch (IOException e) {
            throw FileErrors.cannotWrite(folder, e);
        }
    }

    private static List<Dated> newestFirst(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> NAME.matcher(file.getFileName().toString()))
                    .filter(Matcher::matches)
                    .map(name -> new Dated(
                            folder.resolve(name.group()), name.group(1), name.group(2), name.group(3), name.group(4)))
                    .sorted(Comparator.comparing(Dated::time).reversed())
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
