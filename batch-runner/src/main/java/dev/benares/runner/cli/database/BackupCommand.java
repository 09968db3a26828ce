package dev.benares.runner.cli.database;

import dev.benares.core.moves.BadInputException;
import dev.benares.report.json.Json;
import dev.benares.report.runs.Figures;
import dev.benares.runner.app.Order;
import dev.benares.runner.batch.RunsCheck;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Schedulable;
import dev.benares.runner.cli.Session;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.backup.Backups;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Writes a backup. */
@Command(
        name = "backup",
        description = "Write the whole database into one file, even while a solve runs.",
        footer = {"  benares backup benares-2027-01-04.zip", "  benares backup backups --keep 7"})
public final class BackupCommand extends Action implements Schedulable {
    @Parameters(paramLabel = "FILE|FOLDER", description = "Where to write it. A folder needs --keep.")
    private Path archive = Path.of("");

    @Option(names = "--yes", order = 1, description = "Replace the file if it exists.")
    private boolean confirmed;

    @Option(
            names = "--keep",
            paramLabel = "N",
            order = 2,
            description = "Write a dated backup into the folder, check it, and remove the oldest beyond N.")
    private @Nullable Integer keep;

    @Override
    public Integer call() {
        if (!root().database().exists()) {
            throw new BadInputException("There is no database at " + root().database() + " to back up. Check --db.");
        }
        if (keep != null) {
            Order.Backup order = order();
            return Session.with(this, Access.READ, session -> tell(order.write(session.services())));
        }
        if (Files.isDirectory(archive) || archive.toString().matches(".*\\.mv\\.db(\\.lock|\\.mark)?")) {
            throw new BadInputException(
                    archive
                            + " is a folder, or is named like a database. Name the backup otherwise, such as backup.zip; or give a folder --keep N.");
        }
        if (Files.exists(archive) && !confirmed) {
            confirm(archive + " exists, and would be replaced.");
        }
        return Session.with(
                this,
                Access.READ,
                session -> tell(Backups.write(
                        session.store().database(), archive, session.services().copyCheck())));
    }

    @Override
    public Order.Backup order() {
        if (keep == null) {
            throw new BadInputException(
                    "A scheduled backup needs a folder and --keep, as in '-- backup backups --keep 14'.");
        }
        if (Files.isRegularFile(archive)) {
            throw new BadInputException(archive + " is a file. With --keep, give a folder.");
        }
        return new Order.Backup(archive, keep);
    }

    private int tell(Backups.Written backup) {
        Path written = backup.path();
        RunsCheck.describe(backup.damage()).forEach(terminal()::say);
        Optional.ofNullable(backup.orphan())
                .ifPresent(orphan ->
                        terminal().say(Order.Backup.orphanText(orphan) + " " + Order.Backup.orphanRemedy(orphan)));
        long size = written.toFile().length();
        print(
                () -> new Json()
                        .with("path", written.toAbsolutePath().toString())
                        .with("bytes", size),
                () -> "Wrote " + written + " (" + Figures.bytes(BigInteger.valueOf(size)) + ").\n");
        return backup.damage().isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
    }
}
