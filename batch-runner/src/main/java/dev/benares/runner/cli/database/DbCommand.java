package dev.benares.runner.cli.database;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.runs.Figures;
import dev.benares.report.json.Json;
import dev.benares.report.text.RunFacts;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Location;
import dev.benares.runner.database.backup.Backups;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.h2.H2;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Says how to reach the database with SQL. */
@Command(
        name = "db",
        description = "Say where the database is, and how an SQL client can query its views.",
        footer = {"  benares db", "  benares db --snapshot copy"})
public final class DbCommand extends DatabaseAction {
    private static final List<String> VIEWS = List.of("runs", "timings", "moves");

    @Option(
            names = "--snapshot",
            paramLabel = "FILE",
            order = 1,
            description = "Make a copy to query, even while a solve runs. Never overwrites.")
    private @Nullable String snapshot;

    @Override
    public Integer call() {
        Location described = snapshot == null ? root().database() : DatabaseFile.at(snapshot);
        if (snapshot != null
                && (described.exists()
                        || described.toString().equals(root().database().toString()))) {
            throw new BadInputException(
                    described + " exists already. Delete it, or choose another name for the snapshot.");
        }
        withSession(Access.WORK, session -> {
            if (snapshot != null) {
                Backups.snapshot(session.store().database(), (DatabaseFile) described);
            }
            return ExitCode.DONE;
        });
        if (described instanceof DatabaseFile file) {
            print(() -> json(file), () -> text(file));
        } else {
            print(
                    () -> new Json()
                            .with("url", described)
                            .with("driver", "org.postgresql.Driver")
                            .with("views", VIEWS),
                    () -> "The database is " + described + ". Any PostgreSQL client can query its views at any time: "
                            + String.join(", ", VIEWS) + ".\n");
        }
        return ExitCode.DONE;
    }

    private static Json json(DatabaseFile file) {
        return new Json()
                .with("path", file.path().toString())
                .with("bytes", file.size())
                .with("url", file.readOnlyUrl())
                .with("user", DatabaseFile.USER)
                .with("password", "")
                .with("driver", "org.h2.Driver")
                .with("classpath", classpath())
                .with("views", VIEWS);
    }

    private String text(DatabaseFile file) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("file", file + " (" + Figures.bytes(BigInteger.valueOf(file.size())) + ")");
        facts.put("url", file.readOnlyUrl());
        facts.put("user", DatabaseFile.USER + ", with an empty password");
        facts.put("driver", "org.h2.Driver, version " + H2.VERSION);
        facts.put("views", String.join(", ", VIEWS));
        String caution = snapshot == null
                ? "\nOnly one program can have the file open. While a solve runs, query a copy: benares db --snapshot FILE\n"
                : "";
        return RunFacts.text(facts) + "\nFor example:\n  java -cp " + quoted(classpath()) + " org.h2.tools.Shell -url "
                + quoted(file.readOnlyUrl()) + " -user " + DatabaseFile.USER
                + " -password '' -sql 'SELECT * FROM runs'\n" + caution;
    }

    private static String classpath() {
        return Path.of(System.getProperty("java.class.path")).toAbsolutePath().toString();
    }

    private static String quoted(String word) {
        return "'" + word.replace("'", "'\\''") + "'";
    }
}
