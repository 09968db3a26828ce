package dev.benares.cli;

import dev.benares.database.Backups;
import dev.benares.moves.BadInputException;
import dev.benares.runs.Figures;
import dev.benares.text.Json;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a backup. */
@Command(
        name = "backup",
        description = "Write the whole database into one file, even while a solve runs.",
        footer = "  benares backup benares-2027-01-04.zip")
final class BackupCommand extends StoreAction {
    @Parameters(paramLabel = "FILE", description = "Where to write it.")
    private Path archive = Path.of("");

    @Option(
            names = {"--yes", "--force"},
            order = 1,
            description = "Replace the file if it exists.")
    private boolean confirmed;

    @Override
    public Integer call() {
        if (!location().exists()) {
            throw new BadInputException("There is no database at " + location() + " to back up. Check --db.");
        }
        if (Files.isDirectory(archive) || archive.toString().matches(".*\\.mv\\.db(\\.lock)?")) {
            throw new BadInputException(archive
                    + " is a folder, or is named like a database. Name the backup otherwise, such as backup.zip.");
        }
        if (Files.exists(archive) && !confirmed) {
            confirm(archive + " exists, and would be replaced.");
        }
        return withStore(store -> {
            Backups.write(store.database(), archive.toAbsolutePath());
            long size = archive.toFile().length();
            print(
                    () -> new Json()
                            .with("path", archive.toAbsolutePath().toString())
                            .with("bytes", size),
                    () -> "Wrote " + archive + " (" + Figures.bytes(BigInteger.valueOf(size)) + ").\n");
            return ExitCode.DONE;
        });
    }
}
