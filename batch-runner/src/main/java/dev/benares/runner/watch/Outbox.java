package dev.benares.runner.watch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.benares.report.status.Event;
import dev.benares.runner.batch.Services;
import dev.benares.runner.database.Hold;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.store.Columns;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.JdbcTemplate;

/** The notices that one receiver is owed, by its row in the table {@code receiver}. */
final class Outbox {
    /** A receiver that no process has named for so long starts afresh. */
    private static final Duration FORGOTTEN = Duration.ofDays(30);

    private static final Duration RECENT = Duration.ofDays(1);
    private static final int AT_A_TIME = 50;

    private final Services services;
    private final JdbcTemplate jdbc;
    private final Receiver receiver;
    private long id;
    private Instant seen;

    /** A new receiver hears what happens from now on, and the last day's alarms, such as the crash of the process before. */
    Outbox(Services services, Receiver receiver) {
        this.services = services;
        this.jdbc = services.store().jdbc();
        this.receiver = receiver;
        this.seen = services.clock().instant();
        this.id = find();
    }

    /** Also shows that a process still names the receiver, so that no other forgets it. */
    private long find() {
        return services.database().inTransaction(() -> {
            Optional<Long> known = jdbc.queryForList("SELECT * FROM receiver").stream()
                    .filter(row ->
                            digest(String.valueOf(row.get("salt")), receiver).equals(row.get("digest")))
                    .map(row -> (Long) requireNonNull(row.get("id")))
                    .findFirst();
            long found = known.orElseGet(this::register);
            jdbc.update("UPDATE receiver SET seen_at = ? WHERE id = ?", ago(Duration.ZERO), found);
            jdbc.update("DELETE FROM receiver WHERE seen_at < ?", ago(FORGOTTEN));
            return found;
        });
    }

    private long register() {
        long next = requireNonNull(jdbc.queryForObject("SELECT COALESCE(MAX(id), 0) + 1 FROM receiver", Long.class));
        String salt = UUID.randomUUID().toString();
        jdbc.update(
                "INSERT INTO receiver (id, salt, digest, told, joined, seen_at) VALUES (?, ?, ?, 0, ?, ?)",
                next,
                salt,
                digest(salt, receiver),
                services.store().events().lastId(),
                ago(Duration.ZERO));
        return next;
    }

    private static String digest(String salt, Receiver receiver) {
        return UUID.nameUUIDFromBytes((salt + receiver.address()).getBytes(UTF_8))
                .toString();
    }

    private OffsetDateTime ago(Duration time) {
        return Columns.timestamp(services.clock().instant().minus(time));
    }

    /** One process at a time delivers, which keeps the order. */
    Optional<Hold> tryHold() {
        return services.database().inTransaction(() -> {
            jdbc.execute("SELECT 1");
            return services.database().tryHold(Holdable.RECEIVER, id);
        });
    }

    /** The next few after an event, oldest first. */
    List<Event> owed(long after) {
        Instant now = services.clock().instant();
        if (Duration.between(seen, now).abs().toHours() > 0
                || jdbc.queryForList("SELECT id FROM receiver WHERE id = ?", id).isEmpty()) {
            id = find();
            seen = now;
        }
        return services.database()
                .reading(() -> jdbc.queryForList("SELECT told, joined FROM receiver WHERE id = ?", id).stream()
                        .flatMap(row -> services
                                .store()
                                .events()
                                .where(
                                        "notice = TRUE AND id > ? AND (id > ? OR (topic IS NOT NULL AND at > ?)) ORDER BY id LIMIT ?",
                                        Math.max(after, (Long) requireNonNull(row.get("told"))),
                                        requireNonNull(row.get("joined")),
                                        ago(RECENT),
                                        AT_A_TIME)
                                .stream())
                        .toList());
    }

    void told(Event event) {
        jdbc.update(
                "UPDATE receiver SET told = GREATEST(told, ?), seen_at = ? WHERE id = ?",
                event.id(),
                ago(Duration.ZERO),
                id);
        services.store().troubles().clear(receiver.label());
    }

    /** Lets {@code status} say that notices do not get through, until one does. */
    void noteFailure(String reason) {
        services.store()
                .troubles()
                .noteForADay(
                        receiver.label(),
                        "Notices do not reach " + receiver.label() + ": " + reason + ".",
                        "Mend it, or give another. They are kept, and tried again.");
    }

    void noteDropped(Event event) {
        services.store()
                .troubles()
                .noteForADay(
                        "dropped by " + receiver.label(),
                        "A notice was refused by " + receiver.label() + ", which takes others: " + event.text(),
                        "'benares events' has all that happened.");
    }
}
