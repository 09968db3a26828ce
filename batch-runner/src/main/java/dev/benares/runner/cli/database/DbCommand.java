package dev.benares.runner.cli.database;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Words;
import dev.benares.core.runs.Figures;
import dev.benares.report.csv.CsvWriter;
import dev.benares.report.json.Json;
import dev.benares.report.text.RunFacts;
import dev.benares.report.text.TextTable;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Location;
import dev.benares.runner.database.backup.Backups;
import dev.benares.runner.database.backup.ViewQuery;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.database.h2.H2;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Says how to reach the database with SQL. */
@Command(
        name = "db",
        description = "Query the database's views, or say where it is and how an SQL client can.",
        footer = {
            "  benares db",
            "  benares db --snapshot copy",
            "  benares db --query 'SELECT size, measured FROM runs' --format csv"
        })
public final class DbCommand extends DatabaseAction {
    private static final List<String> VIEWS = ViewQuery.VIEWS;

    @Option(
            names = "--snapshot",
            paramLabel = "FILE",
            order = 1,
            description = "Make a copy to query, even while a solve runs. Never overwrites.")
    private @Nullable String snapshot;

    @Option(
            names = "--query",
            paramLabel = "SQL",
            order = 2,
            description = "A SELECT on the views, even while a solve runs. It can change nothing.")
    private @Nullable String query;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            order = 3,
            description = "Of the query's answer: text (default) or csv.")
    private String format = "text";

    private enum Format {
        TEXT,
        CSV
    }

    private int answer(String sql) {
        boolean csv = Words.parse(Format.class, format) == Format.CSV;
        if (snapshot != null) {
            throw new BadInputException("Both --query and --snapshot were given. Choose one.");
        }
        return withSession(Access.READ, session -> {
            ViewQuery.Answer answer = ViewQuery.of(session.store().database(), sql);
            print(
                    () -> objects(answer),
                    () -> csv ? CsvWriter.text(answer.columns(), answer.rows().stream()) : table(answer));
            return ExitCode.DONE;
        });
    }

    private static List<Json> objects(ViewQuery.Answer answer) {
        List<String> names = answer.columns();
        for (String name : names) {
            if (Collections.frequency(names, name) > 1) {
                throw new BadInputException("The answer has several columns called '" + name
                        + "', and a JSON object would keep only one. Give each a name of its own with AS.");
            }
        }
        return answer.rows().stream()
                .map(row -> {
                    Json json = new Json();
                    IntStream.range(0, row.length).forEach(column -> json.with(names.get(column), row[column]));
                    return json;
                })
                .toList();
    }

    private String table(ViewQuery.Answer answer) {
        TextTable table = new TextTable(answer.columns(), Set.of());
        answer.rows()
                .forEach(row -> table.add(Stream.of(row)
                        .map(cell -> cell instanceof Number
                                ? new BigDecimal(cell.toString()).toPlainString()
                                : Objects.toString(cell, "").replaceAll("\\p{Cc}", " "))
                        .toArray(String[]::new)));
        return table.fit(columns());
    }

    @Override
    public Integer call() {
        if (query != null) {
            return answer(query);
        }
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
                ? "\nOnly one program can have the file open. While a solve runs, use benares db --query SQL, or a copy: benares db --snapshot FILE\n"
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
