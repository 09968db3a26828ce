package dev.benares.runner.web;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.runner.app.Queries;
import dev.benares.runner.store.DamagedRunException;
import dev.benares.runner.store.Runs;
import dev.benares.runner.store.Store;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Every run, kept in memory. The events say which have changed, so a look costs the same however many there are. */
final class RunIndex {
    /** Damage writes no event, and pruning may take some that were never seen. */
    private static final Duration BETWEEN_READING_ALL = Duration.ofMinutes(10);

    private static final int MOST_EVENTS_BEHIND = 5000;

    private final Map<Long, Run> runs = new TreeMap<>();
    private final Map<Long, DamagedRunException> damaged = new TreeMap<>();
    private long lastEvent;
    private @Nullable Stopwatch sinceAll;

    /** Call it within a reading. */
    Runs.Found refresh(Queries queries) {
        Store store = queries.services().store();
        long latest = store.events().lastId();
        if (sinceAll == null
                || sinceAll.exceeds(BETWEEN_READING_ALL)
                || latest < lastEvent
                || store.events().countAfter(lastEvent) > MOST_EVENTS_BEHIND) {
            Runs.Found all = store.runs().everything();
            runs.clear();
            damaged.clear();
            take(all, queries);
            sinceAll = new Stopwatch();
        } else {
            store.runs().changedAfter(lastEvent).forEach(found -> take(found, queries));
            if (store.runs().count() != runs.size() + damaged.size()) {
                Set<Long> left = store.runs().ids();
                runs.keySet().retainAll(left);
                damaged.keySet().retainAll(left);
            }
        }
        lastEvent = latest;
        return new Runs.Found(
                runs.values().stream().map(queries.agenda().outlooks()).toList(), List.copyOf(damaged.values()));
    }

    /** A run's own page reads more of it than a list does, and may come upon damage. */
    void note(Run run) {
        if (run.damage() != null) {
            runs.replace(run.id(), run);
        }
    }

    private void take(Runs.Found found, Queries queries) {
        // A remark may read all of a run's boards, which is too much for every second.
        found.runs()
                .forEach(
                        run -> runs.put(run.id(), run.workStatus() == RunStatus.RUNNING ? run : queries.remarked(run)));
        found.runs().forEach(run -> damaged.remove(run.id()));
        found.damaged().forEach(run -> {
            runs.remove(run.id());
            damaged.put(run.id(), run);
        });
    }
}
