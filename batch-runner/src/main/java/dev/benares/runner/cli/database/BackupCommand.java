package dev.benares.runner.cli.database;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Option;
import dev.benares.core.options.Request;
import dev.benares.core.runs.Figures;
import dev.benares.report.json.Json;
import dev.benares.runner.app.Order;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Schedulable;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.backup.Backups;
import dev.benares.runner.database.file.OutputFile;
import dev.benares.runner.services.RunsCheck;
import dev.benares.runner.session.Session;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Writes a backup. */
@Command(
        name = "backup",
        description = "Write the whole database into one file, even while a solve runs.",
        footer = {"  benares backup benares-2027-01-04.zip", "  benares backup backups --keep 7"})
public final class BackupCommand extends DatabaseAction implements Schedulable {

    @CommandLine.Option(names = "--yes", order = 1, description = "Replace the file if it exists.")
    private boolean confirmed;

    @Override
    public List<Option<?>> options() {
        return List.of(Order.Backup.PLACE, Order.Backup.KEEP);
    }

    @Override
    public Request request() {
        return new Request("backup", "", values());
    }

    @Override
    public Integer call() {
        Path place = values().get(Order.Backup.PLACE);
        if (!root().database().exists()) {
            throw new BadInputException("There is no database at " + root().database() + " to back up. Check --db.");
        }
        if (values().has(Order.Backup.KEEP)) {
            Order.Backup order = Order.Backup.of(values());
            return withSession(Access.READ, session -> tell(session, order.write(session.services()), false));
        }
        if (Files.isDirectory(place)) {
            throw new BadInputException(
                    place + " is a folder. Name the backup, such as backup.zip; or give the folder --keep N.");
        }
        OutputFile archive = OutputFile.at(place);
        if (archive.isTaken() && !confirmed) {
            confirm(place + " exists, and would be replaced.");
        }
        return withSession(
                Access.READ,
                session -> tell(
                        session,
                        Backups.write(
                                session.store().database(),
                                archive,
                                session.services().copyCheck()),
                        archive.isStandardOutput()));
    }

    private int tell(Session session, Backups.Written backup, boolean wentToStandardOutput) {
        session.services().suspects().addAll(backup.damage().keySet());
        RunsCheck.describe(backup.damage()).forEach(terminal()::say);
        Optional.ofNullable(backup.orphan())
                .ifPresent(orphan ->
                        terminal().say(Order.Backup.orphanText(orphan) + " " + Order.Backup.orphanRemedy(orphan)));
        String text = "Wrote " + backup.path() + " (" + Figures.bytes(BigInteger.valueOf(backup.bytes())) + ").";
        if (wentToStandardOutput) {
            terminal().say(text);
        } else {
            print(
                    () -> new Json()
                            .with("path", backup.path().toAbsolutePath().toString())
                            .with("bytes", backup.bytes()),
                    () -> text + "\n");
        }
        return backup.damage().isEmpty() ? ExitCode.DONE : ExitCode.FAILED;
    }
}
