package dev.benares.runner.kind;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.Words;
import dev.benares.core.runs.Prediction;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import dev.benares.core.runs.judgement.Guess;
import dev.benares.core.runs.judgement.Judged;
import dev.benares.core.runs.judgement.Judgement;
import dev.benares.runner.store.DamagedRunException;
import dev.benares.runner.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks a run of any kind: its work, and what its row claims of that. */
public final class Verifying {
    private Verifying() {}

    public static Inspection run(RunKind kind, Store store, Run run) {
        Inspection work = Inspection.of(List.of(), "");
        try {
            work = kind.verify(store, run);
            boolean sound = work.problems().isEmpty();
            return work.with(store.database()
                    .reading(() -> misstatements(kind, store, store.runs().get(run.id()), sound)));
        } catch (MismatchException | DamagedRunException | IllegalArgumentException e) {
            return work.problems().isEmpty() ? work.with(List.of(String.valueOf(e.getMessage()))) : work;
        }
    }

    /** The same checks for a run whose row cannot have changed since it was read. Some damage is thrown. */
    static boolean passes(RunChecks checks, Store store, Run run) {
        return checks.verify(store, run).problems().isEmpty()
                && misstatements(checks, store, run, true).isEmpty();
    }

    /** Works out again what is expected of the run and what is said of it; and, if the work is {@code sound}, checks that as a whole. */
    private static List<String> misstatements(RunChecks kind, Store store, Run run, boolean sound) {
        List<String> problems = new ArrayList<>(run.contradictions());
        if (problems.isEmpty()) {
            problems.addAll(run.judged().misstatementsRecomputed());
        }
        dueFormula(store, run)
                .ifPresent(due -> compare("formula of its series", formulaOf(run.judged()), due, problems));
        Prediction usual = kind.predict(store, run);
        compare("expected count", run.plan().expected(), usual.count(), problems);
        compare("length", String.valueOf(run.plan().extent().length()), String.valueOf(usual.length()), problems);
        if (run.isCompleted()) {
            compare("basis of its expected count", run.plan().ground(), usual.basis(), problems);
        }
        if (sound && problems.isEmpty() && run.isCompleted() && !run.state().isProofRejected()) {
            Check stored = run.state().disputed() ? Check.DISPUTED : Check.PASSED;
            compare("outcome of its checks", Words.of(stored), Words.of(kind.check(store, run)), problems);
        }
        return problems;
    }

    /** A run that is not held to the prediction that it came with must be held to a later one of its series. Empty for any other. */
    private static Optional<String> dueFormula(Store store, Run run) {
        String asked = run.plan().extent().formula();
        // A run of size 0 may be in several series.
        if (asked == null || asked.equals(formulaOf(run.judged())) || Series.sizeOf(run) == 0) {
            return Optional.empty();
        }
        return store.runs().seriesOf(run).stream()
                .flatMap(series ->
                        Judgement.of(series.runs().stream()
                                        .map(one -> one.judged().facts())
                                        .toList())
                                .runs()
                                .stream())
                .filter(judged -> judged.facts().id() == run.id())
                .map(Verifying::formulaOf)
                .findFirst();
    }

    private static String formulaOf(Judged run) {
        Guess guess = run.ruling().guess();
        return guess == null ? "none" : guess.formula();
    }

    private static void compare(String figure, Object stored, Object found, List<String> problems) {
        if (!stored.equals(found)) {
            problems.add("The stored " + figure + " is " + stored + ", and should be " + found + ".");
        }
    }
}
