package dev.benares.runner.database;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.flywaydb.core.api.migration.Context;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/**
 * Migration 13 takes the passwords out of the URLs that schedules hold, and out of the messages that quote them. A URL
 * keeps its user, so the schedule goes on once the scheduler has the password in its environment. It knows the tables of
 * format 12, and is never edited.
 */
final class PasswordsMigration extends NumberedMigration {
    /**
     * A password may hold a slash or an at sign, so all up to the word's last at sign is taken. A command is JSON, where a
     * word also ends at a quotation mark. It is not parsed, so that a damaged one loses its password too.
     */
    private static final Pattern BEFORE_HOST = Pattern.compile("(://[^\\s:/@\"]*):(?:[^\\s\"\\\\]|\\\\.)*@");

    private static final Pattern PARAMETER =
            Pattern.compile("(?i)([?&;]\\w*(?:password|pwd)=)(?:[^\\s\"&\\\\]|\\\\.)+");

    /** A column of messages, and the key of its table. */
    private record Messages(String table, String key, String column) {}

    private static final List<Messages> MESSAGES = List.of(
            new Messages("firing", "id", "detail"),
            new Messages("event", "id", "text"),
            new Messages("run", "id", "failure"),
            new Messages("trouble", "topic", "what"),
            new Messages("batch_job_execution", "job_execution_id", "exit_message"),
            new Messages("batch_step_execution", "step_execution_id", "exit_message"));

    private final List<String> notices = new ArrayList<>();

    PasswordsMigration() {
        super("13", "passwords");
    }

    /** What to tell the user of each schedule that has lost a password. */
    List<String> notices() {
        return List.copyOf(notices);
    }

    @Override
    public void migrate(Context context) {
        JdbcClient jdbc = JdbcClient.create(new SingleConnectionDataSource(context.getConnection(), true));
        MESSAGES.forEach(messages -> clean(jdbc, messages));
        for (Map<String, Object> row : jdbc.sql("SELECT name, command FROM schedule ORDER BY id")
                .query()
                .listOfRows()) {
            String name = String.valueOf(row.get("name"));
            String command = String.valueOf(row.get("command"));
            if (!withoutPasswords(command).equals(command)) {
                jdbc.sql("UPDATE schedule SET command = ? WHERE name = ?")
                        .params(withoutPasswords(command), name)
                        .update();
                tell(jdbc, name);
            }
        }
    }

    private static void clean(JdbcClient jdbc, Messages messages) {
        String column = messages.column();
        for (Map<String, Object> row : jdbc.sql("SELECT " + messages.key() + ", " + column + " FROM " + messages.table()
                        + " WHERE " + column + " LIKE '%://%'")
                .query()
                .listOfRows()) {
            String text = String.valueOf(row.get(column));
            if (!withoutPasswords(text).equals(text)) {
                jdbc.sql("UPDATE " + messages.table() + " SET " + column + " = ? WHERE " + messages.key() + " = ?")
                        .params(withoutPasswords(text), requireNonNull(row.get(messages.key())))
                        .update();
            }
        }
    }

    private static String withoutPasswords(String text) {
        return PARAMETER
                .matcher(BEFORE_HOST.matcher(text).replaceAll("$1@").replace("://@", "://"))
                .replaceAll("$1");
    }

    /** An event as well, since a service's first start after an upgrade has no reader but the receivers of its notices. */
    private void tell(JdbcClient jdbc, String schedule) {
        String notice = "The upgrade took the password out of the schedule " + schedule
                + ". Give the scheduler BENARES_BROKER_PASSWORD, or its firings will fail."
                + " Backups and copies from before the upgrade still hold the password, so change it at the broker.";
        notices.add(notice);
        jdbc.sql("""
                        INSERT INTO event (id, at, kind, schedule, text, notice)
                        SELECT GREATEST(COALESCE(MAX(id), 0), (SELECT COALESCE(MAX(told), 0) FROM receiver), ?) + 1,
                               CURRENT_TIMESTAMP, 'failed', ?, ?, TRUE
                        FROM event
                        """).params(System.currentTimeMillis(), schedule, notice).update();
    }
}
