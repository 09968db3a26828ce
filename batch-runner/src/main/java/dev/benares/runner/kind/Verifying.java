package dev.benares.runner.kind;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.Prediction;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.Verdict;
import dev.benares.runner.store.DamagedRunException;
import dev.benares.runner.store.Store;
import java.util.ArrayList;
import java.util.List;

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

    /** Works out the prediction again; and, if the work is {@code sound}, the verdict. */
    public static List<String> misstatements(RunKind kind, Store store, Run run, boolean sound) {
        List<String> problems = new ArrayList<>();
        Prediction prediction = kind.predict(store, run);
        if (run.isCompleted() || run.plan().extent().formula() == null) {
            compare("prediction", run.plan().predicted(), prediction.count(), problems);
        }
        compare("length", String.valueOf(run.plan().extent().length()), String.valueOf(prediction.length()), problems);
        if (run.isCompleted()) {
            compare("basis", run.plan().basis(), prediction.basis(), problems);
        }
        if (sound && problems.isEmpty() && run.status() != RunStatus.FAILED) {
            compare("verdict", run.judged(), run.isCompleted() ? kind.judge(store, run) : Verdict.PARTIAL, problems);
        }
        return problems;
    }

    private static void compare(String figure, Object stored, Object found, List<String> problems) {
        if (!stored.equals(found)) {
            problems.add("The stored " + figure + " is " + stored + ", and should be " + found + ".");
        }
    }
}
