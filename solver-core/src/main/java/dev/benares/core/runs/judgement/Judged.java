package dev.benares.core.runs.judgement;

import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Verdict;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run's facts, and what is said of them. */
public record Judged(Facts facts, Ruling ruling) {
    /** Whether its prediction is its user's: a formula, a figure, or the lengths that came with its boards. */
    public boolean isOwnPredicted() {
        return ruling.basis() == Basis.GIVEN || (!facts.hasSolution() && ruling.verdict() == Verdict.MISMATCH);
    }

    /** Whether it is counted, and its series' prediction has a value at its size. */
    boolean isTried() {
        Guess guess = ruling.guess();
        return guess != null && guess.hasValue() && facts.count() != null && !facts.damaged();
    }

    /** Whether its series' prediction fails at its count, even if it came with none and so keeps its usual verdict. */
    public boolean refutesPrediction() {
        Guess guess = ruling.guess();
        return guess != null && isTried() && !guess.holdsFor(facts);
    }

    /** Where a ruling that was read back does not follow from the facts beside it, which only damage can bring about. */
    public List<String> misstatements() {
        return misstatementsGiven(ruling.guess());
    }

    /** The same, after working out its user's formula again. */
    public List<String> misstatementsRecomputed() {
        Guess guess = ruling.guess();
        return misstatementsGiven(guess == null ? null : guess.recomputed(facts.size()));
    }

    private List<String> misstatementsGiven(@Nullable Guess guess) {
        Ruling due = Judgement.ofRun(facts, guess).ruling();
        return due.equals(ruling)
                ? List.of()
                : Stream.of(
                                difference("prediction", ruling.predicted(), due.predicted()),
                                difference("basis", ruling.basis(), due.basis()),
                                difference("verdict", ruling.verdict(), due.verdict()),
                                due.guess() == null || Objects.equals(due.guess(), ruling.guess())
                                        ? ""
                                        : "The stored value of its series' prediction is not what that gives.")
                        .filter(difference -> !difference.isEmpty())
                        .toList();
    }

    private static String difference(String figure, @Nullable Object stored, @Nullable Object due) {
        return Objects.equals(stored, due)
                ? ""
                : "The stored " + figure + " is " + Objects.toString(stored, "none") + ", and should be "
                        + Objects.toString(due, "none") + ".";
    }
}
