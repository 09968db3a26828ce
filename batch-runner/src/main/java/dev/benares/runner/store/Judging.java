package dev.benares.runner.store;

import dev.benares.core.runs.SeriesKey;
import dev.benares.core.status.Event;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.judgement.Rulings;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Has runs judged again in the transaction that changed their facts, and tells of each completed one whose ruling changes. */
public final class Judging {
    private final Database database;
    private final Rulings rulings;
    private final Events events;

    Judging(Database database, Events events) {
        this.database = database;
        this.rulings = new Rulings(database.jdbc());
        this.events = events;
    }

    /**
     * Where the run has become a term or ceased to be one, other runs' rows may change. Call it then in {@link Database#inTransaction},
     * and not in {@link Database#inRun}. Of the run itself the caller tells.
     *
     * @return whether it has newly come to differ from its prediction
     */
    boolean judge(long run) {
        List<Rulings.Change> changes = rulings.judge(run);
        tell(changes.stream().filter(change -> change.run() != run).toList());
        return changes.stream().anyMatch(change -> change.run() == run && change.isNewMismatch());
    }

    /** After a run was found damaged, or sound again. Its own ruling stays for a repair to mend, since the damage may be there. */
    void judgeOthers(long run) {
        tell(rulings.judgeOthers(run));
    }

    void judge(Collection<SeriesKey> series) {
        tell(rulings.judge(series));
    }

    Optional<SeriesKey> seriesOf(long run) {
        return rulings.seriesOf(run);
    }

    private void tell(List<Rulings.Change> changes) {
        for (Rulings.Change change : changes) {
            if (change.isNewMismatch()) {
                tellOfMismatch(change.run());
            } else if (change.now().facts().count() != null) {
                events.add(
                        Event.Kind.JUDGED,
                        change.run(),
                        "Run " + change.run() + " was judged again: "
                                + change.now().ruling().verdict() + ".");
            }
        }
    }

    void tellOfMismatch(long run) {
        events.add(Event.Kind.MISMATCH, run, RunNews.read(database, run).mismatch());
    }
}
