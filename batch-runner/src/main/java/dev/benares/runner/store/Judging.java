package dev.benares.runner.store;

import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.SeriesKey;
import dev.benares.core.status.Event;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.judgement.Rulings;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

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

    /** After a change that no other run's ruling depends on. Returns whether it has newly come to differ from its prediction. */
    boolean judge(long run) {
        return tellOfOthers(run, rulings.judge(run));
    }

    /**
     * The same after a run has become a term or ceased to be one. Other runs' rows may change, so call it in
     * {@link Database#inTransaction}, and not in {@link Database#inRun}.
     */
    boolean judgeTerm(long run) {
        return tellOfOthers(run, rulings.judgeTerm(run));
    }

    /** Of the run itself the caller tells. */
    private boolean tellOfOthers(long run, List<Rulings.Change> changes) {
        changes.stream().filter(change -> change.run() == run).forEach(this::noteIfFinding);
        tell(changes.stream().filter(change -> change.run() != run).toList());
        return changes.stream().anyMatch(change -> change.run() == run && change.isNewMismatch());
    }

    /** After runs were queued, each with the ruling that it has by itself. */
    void judgeQueued(List<RunPlan> plans) {
        Map<SeriesKey, Boolean> predicts = plans.stream()
                .filter(RunPlan::isTerm)
                .collect(Collectors.toMap(
                        SeriesKey::of,
                        plan -> plan.extent().formula() != null,
                        Boolean::logicalOr,
                        LinkedHashMap::new));
        judge(predicts.keySet().stream()
                .filter(key -> predicts.getOrDefault(key, false) || rulings.mayHavePrediction(key))
                .toList());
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
        int findings = 0;
        for (Rulings.Change change : changes) {
            noteIfFinding(change);
            if (change.isNewMismatch()) {
                tellOfMismatch(change.run(), change.isNewFinding() && ++findings > UntoldFindings.MOST_NOTICES);
            } else if (change.now().facts().count() != null) {
                events.add(
                        Event.Kind.JUDGED,
                        change.run(),
                        "Run " + change.run() + " was judged again: "
                                + change.now().ruling().verdict() + ".");
            }
        }
    }

    private void noteIfFinding(Rulings.Change change) {
        if (change.isNewFinding()) {
            new UntoldFindings(database).add(change.run());
        }
    }

    /** A {@code quiet} one is history only, and no notice. */
    void tellOfMismatch(long run, boolean quiet) {
        String text = RunNews.read(database, run).mismatch();
        if (quiet) {
            events.addToHistory(Event.Kind.MISMATCH, run, text);
        } else {
            events.add(Event.Kind.MISMATCH, run, text);
        }
    }
}
