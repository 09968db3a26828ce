package dev.benares.report.text;

import dev.benares.core.formula.Outcome;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.judgement.Guess;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the figures of a run of any kind would hide. */
public final class RunRemarks {
    private RunRemarks() {}

    public static @Nullable String of(Run run) {
        String text =
                Stream.concat(work(run).stream(), prediction(run).stream()).collect(Collectors.joining(" "));
        return text.isEmpty() ? null : text;
    }

    private static Optional<String> work(Run run) {
        if (run.workStatus() == RunStatus.OVER_BUDGET) {
            Long memory = run.effort().overMemory();
            return Optional.of((run.isCompleted() ? "Its proof" : "It")
                    + (memory == null
                            ? " is over its budget of time, after " + Figures.duration(run.seconds())
                                    + ". A larger --budget takes it up."
                            : " is over its budget of memory, " + Figures.bytes(BigInteger.valueOf(memory))
                                    + ". A larger BENARES_SEARCH_MEMORY takes it up."));
        }
        return run.awaitsProof()
                ? Optional.of(
                        switch (run.workStatus()) {
                            case COMPLETED -> "Its proof is not begun.";
                            case FAILED -> "Its proof has failed.";
                            default -> "Its proof is " + run.workStatus() + ".";
                        })
                : Optional.empty();
    }

    private static Optional<String> prediction(Run run) {
        Guess guess = run.ruling().guess();
        return guess != null && run.isOwnPredicted() && guess.outcome() instanceof Outcome.NoCount none
                ? Optional.of("The prediction " + none.why() + ".")
                : Optional.empty();
    }
}
