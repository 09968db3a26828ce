package dev.benares.runner.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.benares.core.status.Event;
import dev.benares.runner.database.Columns;
import dev.benares.runner.database.Hold;
import dev.benares.runner.database.Holdable;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The notices that one receiver is owed, by its row in the table {@code receiver}. */
public final class Outbox {
    /** A receiver that no process has named for so long starts afresh. */
    private static final Duration FORGOTTEN = Duration.ofDays(30);

    private static final Duration RECENT = Duration.ofDays(1);
    private static final int AT_A_TIME = 50;

    private final Store store;
    private final String address;
    private final String label;
    private long id;
    private Instant seen;

    /**
     * A new receiver hears what happens from now on, and the last day's alarms, such as the crash of the process before.
     *
     * @param address a secret, of which only a salted hash is stored
     * @param label as in "the webhook"
     */
    public Outbox(Store store, String address, String label) {
        this.store = store;
        this.address = address;
        this.label = label;
        this.seen = store.clock().instant();
        this.id = find();
    }

    /** Also shows that a process still names the receiver, so that no other forgets it. */
    private long find() {
        return store.database().inTransaction(() -> {
            long found = store.sql("SELECT * FROM receiver").query().listOfRows().stream()
                    .filter(row -> digest(String.valueOf(row.get("salt"))).equals(row.get("digest")))
                    .map(row -> (Long) requireNonNull(row.get("id")))
                    .findFirst()
                    .orElseGet(this::register);
            store.sql("UPDATE receiver SET seen_at = ? WHERE id = ?", ago(Duration.ZERO), found)
                    .update();
            store.sql("DELETE FROM receiver WHERE seen_at < ?", ago(FORGOTTEN)).update();
            return found;
        });
    }

    private long register() {
        long next = store.sql("SELECT COALESCE(MAX(id), 0) + 1 FROM receiver")
                .query(Long.class)
                .single();
        String salt = UUID.randomUUID().toString();
        store.sql(
                        "INSERT INTO receiver (id, salt, digest, told, joined, seen_at) VALUES (?, ?, ?, 0, ?, ?)",
                        next,
                        salt,
                        digest(salt),
                        store.events().lastId(),
                        ago(Duration.ZERO))
                .update();
        return next;
    }

    private String digest(String salt) {
        return UUID.nameUUIDFromBytes((salt + address).getBytes(UTF_8)).toString();
    }

    private OffsetDateTime ago(Duration time) {
        return Columns.timestamp(store.clock().instant().minus(time));
    }

    /** One process at a time delivers, which keeps the order. */
    public Optional<Hold> tryHold() {
        return store.database().inTransaction(() -> {
            store.database().takeTurn();
            return store.database().tryHold(Holdable.RECEIVER, id);
        });
    }

    /** The next few after an event, oldest first. */
    public List<Event> owed(long after) {
        Instant now = store.clock().instant();
        if (Duration.between(seen, now).abs().toHours() > 0
                || store.sql("SELECT id FROM receiver WHERE id = ?", id)
                        .query()
                        .listOfRows()
                        .isEmpty()) {
            id = find();
            seen = now;
        }
        return store.database()
                .reading(() ->
                        store.sql("SELECT told, joined FROM receiver WHERE id = ?", id).query().listOfRows().stream()
                                .flatMap(row -> store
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

    public void told(Event event) {
        store.sql(
                        "UPDATE receiver SET told = GREATEST(told, ?), seen_at = ? WHERE id = ?",
                        event.id(),
                        ago(Duration.ZERO),
                        id)
                .update();
        store.troubles().clear(label);
    }

    /** Lets {@code status} say that notices do not get through, until one does. */
    public void noteFailure(String reason) {
        store.troubles()
                .noteForADay(
                        label,
                        "Notices do not reach " + label + ": " + reason + ".",
                        "Mend it, or give another. They are kept, and tried again.");
    }

    public void noteDropped(Event event) {
        store.troubles()
                .noteForADay(
                        "dropped by " + label,
                        "A notice was refused by " + label + ", which takes others: " + event.text(),
                        "'benares events' has all that happened.");
    }
}
