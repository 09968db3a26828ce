package dev.benares.runner.database.backup;

import dev.benares.runner.database.Database;
import dev.benares.runner.database.DatabaseException;
import dev.benares.runner.database.FileErrors;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.file.Disk;
import dev.benares.runner.database.file.OutputFile;
import dev.benares.runner.database.file.Scratch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** Writes one copy of a database, where its user says. */
public final class Backups {
    private Backups() {}

    /**
     * A backup that is on the disk.
     *
     * @param damage what is wrong with each damaged run in it
     * @param orphan the newest backup in its folder of an earlier database that had this one's place
     */
    public record Written(
            Path path,
            long bytes,
            SortedMap<Long, String> damage,
            @Nullable Path orphan) {}

    /** A copy with damaged runs replaces no file, which may be the last that has them sound. */
    public static Written write(Database database, OutputFile archive, CopyCheck check) {
        try (Scratch scratch = archive.scratch()) {
            Archives.Packed packed = Archives.ofCheckedCopy(database, scratch, check, () -> "");
            if (!packed.damage().isEmpty() && archive.isTaken()) {
                long run = packed.damage().firstKey();
                throw new DatabaseException("Run " + run + " is damaged, so " + archive.name()
                        + " is left as it is. Mend it with 'benares verify " + run
                        + " --repair', or back up under another name.");
            }
            if (archive.isTaken()) {
                Disk.imitate(archive.path(), packed.path());
            }
            if (database.isPrivate()) {
                Disk.keepToOwner(packed.path());
            }
            long bytes = Files.size(packed.path());
            archive.publish(packed.path());
            return new Written(archive.name(), bytes, packed.damage(), null);
        } catch (IOException e) {
            throw FileErrors.cannotWrite(archive.name(), e);
        }
    }

    /** A plain copy, for an SQL client. */
    public static void snapshot(Database database, DatabaseFile target) {
        try {
            Disk.createFolderOf(target.path());
            try (Scratch scratch = Scratch.beside(target.path())) {
                database.copyTo(scratch.draft().path());
                if (database.isPrivate()) {
                    Disk.keepToOwner(scratch.draft().path());
                }
                target.adopt(scratch.draft().path());
            }
        } catch (IOException e) {
            throw target.cannotWrite(e);
        }
    }
}
