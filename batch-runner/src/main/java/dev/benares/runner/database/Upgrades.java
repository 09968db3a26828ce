package dev.benares.runner.database;

import dev.benares.runner.database.file.Disk;
import java.nio.file.Files;
import java.nio.file.Path;

/** What the upgrade of a file and that of a server have in common. */
public final class Upgrades {
    private Upgrades() {}

    /** A name for the backup in an old format that begins with a stem, and that no file has. */
    public static Path backupName(Path stem, int format) {
        Path first = Path.of(stem + ".format-" + format + ".zip");
        return Files.exists(first) ? Disk.freeName(stem + ".format-" + format + "-", ".zip") : first;
    }

    public static String notice(Location database, Path backup) {
        return "Upgrading " + database + ". A backup that the older Benares can restore is kept as " + backup + ".";
    }

    public static BusyException olderProcessAtWork(Location database) {
        return new BusyException("An older Benares is working on " + database
                + ", and this one must upgrade it first. Nothing was changed. Stop the older one's solves and schedulers,"
                + " then try again.");
    }
}
