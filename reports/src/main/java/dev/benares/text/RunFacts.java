package dev.benares.text;

import dev.benares.engine.Puzzle;
import dev.benares.runs.Effort;
import dev.benares.runs.Figures;
import dev.benares.runs.Run;
import dev.benares.runs.RunPlan;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;

/** What there is to say of one run, as labelled lines. */
public final class RunFacts {
    public static final String COMPOSED =
            "counted by joining checked parts, as in a proof by induction; not enumerated move by move, so it has no rate.";
    public static final String CONJECTURED =
            "Frame–Stewart's count is believed, not proved, to be the least for 5 or more pegs.";

    private RunFacts() {}

    public static Map<String, String> of(Run run, Puzzle puzzle) {
        Map<String, String> facts = new LinkedHashMap<>();
        RunPlan plan = run.plan();
        Effort effort = run.effort();
        if (run.failure() != null) {
            facts.put("failure", run.failure());
        }
        facts.put(
                "moves done",
                Figures.count(run.measured()) + " of " + Figures.count(plan.predicted()) + " ("
                        + Figures.percent(run.fraction()) + ")");
        BigInteger ahead = effort.moves().subtract(run.measured());
        if (ahead.signum() > 0) {
            facts.put("stored ahead", Figures.count(ahead, "move") + " beyond a gap, which the next attempt fills");
        }
        if (!plan.whole()) {
            facts.put("window", plan.range() + " of " + puzzle.formula().moves());
        }
        if (plan.puzzle().hasOwnPositions()) {
            facts.put("start", puzzle.notation().write(puzzle.start()));
            facts.put("goal", puzzle.notation().write(puzzle.goal()));
        }
        facts.put("checksum", run.done().checksum() + " (CRC-32C of the moves done)");
        facts.put("position", puzzle.notation().write(run.done().end()));
        facts.put("played singly", playedSingly(run));
        facts.put("store", plan.store().toString());
        facts.put(
                "time",
                Figures.duration(run.seconds()) + " in " + Figures.count(effort.attempts(), "attempt") + ", "
                        + Figures.duration(run.cpuSeconds()) + " of CPU");
        Double rate = run.movesPerSecond();
        if (rate != null) {
            facts.put("rate", Figures.rate(rate) + " on " + Figures.count(effort.threads(), "thread"));
        }
        Double left = run.secondsLeft();
        if (left != null && !run.isCompleted()) {
            facts.put("time left", Figures.duration(left) + " at that rate");
        }
        if (effort.lastCheckpoint() != null) {
            facts.put("last checkpoint", Figures.instant(effort.lastCheckpoint()));
        }
        return facts;
    }

    /** The labels in one column, the facts in the next. */
    public static String text(Map<String, String> facts) {
        int width = facts.keySet().stream().mapToInt(String::length).max().orElse(0) + 2;
        StringBuilder text = new StringBuilder();
        facts.forEach((label, fact) -> text.append((label + " ".repeat(width - label.length()) + fact).stripTrailing())
                .append('\n'));
        return text.toString();
    }

    private static String playedSingly(Run run) {
        BigInteger singly = run.done().playedSingly();
        if (singly.equals(run.measured())) {
            return "every move, by the referee";
        }
        return Figures.count(singly, "move") + " ("
                + Figures.percent(singly.doubleValue() / run.measured().doubleValue())
                + "); the referee checked the rest by remembered effects";
    }
}
