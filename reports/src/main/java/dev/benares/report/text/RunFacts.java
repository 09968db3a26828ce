package dev.benares.report.text;

import dev.benares.report.runs.BoardBatch;
import dev.benares.report.runs.Effort;
import dev.benares.report.runs.Figures;
import dev.benares.core.engine.Puzzle;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.Map;

/** What there is to say of one run, as labelled lines. */
public final class RunFacts {
    public static final String COMPOSED =
            "counted by joining checked parts, as in a proof by induction; not enumerated move by move, so it has no rate.";
    public static final String CONJECTURED =
            "Frame–Stewart's count is believed, not proved, to be the least for 5 or more pegs.";

    public static final String LOWER_BOUND =
            "the prediction is a lower bound; a solution matches if it is no shorter and has the same parity.";

    /** The JSON has them all. */
    private static final int MOST_WORKERS = 100;

    private RunFacts() {}

    public static Map<String, String> of(Run run, Puzzle puzzle) {
        Map<String, String> facts = new LinkedHashMap<>();
        RunPlan plan = run.plan();

        if (run.failure() != null) {
            facts.put("failure", run.failure());
        }
        facts.put(
                "moves done",
                Figures.count(run.measured()) + " of " + Figures.count(plan.predicted()) + " ("
                        + Figures.percent(run.fraction()) + ")");
        BigInteger ahead = run.effort().moves().subtract(run.measured());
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
        addEffort(run, facts);
        return facts;
    }

    /** For a sliding run or a census. */
    public static Map<String, String> ofFindings(Run run) {
        Map<String, String> facts = new LinkedHashMap<>();
        RunPlan plan = run.plan();
        if (run.failure() != null) {
            facts.put("failure", run.failure());
        }
        facts.put("done", progress(run) + " (" + Figures.percent(run.fraction()) + ")");
        if (plan.puzzle().box() != null) {
            facts.put("box", plan.puzzle().box().replace(" ", ", walls "));
        }
        facts.put("method", plan.method().toString());
        facts.put("checksum", run.done().checksum().toString());
        addEffort(run, facts);
        return facts;
    }

    /** As in "3 of 100 boards". */
    public static String progress(Run run) {
        BoardBatch batch = run.plan().batch();
        return batch == null
                ? Figures.count(run.measured()) + " of "
                        + Figures.count(run.plan().predicted(), run.plan().unit())
                : Figures.count(run.effort().boardsDone()) + " of " + Figures.count(batch.boards(), "board");
    }

    private static void addEffort(Run run, Map<String, String> facts) {
        Effort effort = run.effort();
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
        double all = effort.workers().values().stream()
                .reduce(ZERO, BigInteger::add)
                .max(effort.moves())
                .max(ONE)
                .doubleValue();
        effort.workers().entrySet().stream()
                .limit(MOST_WORKERS)
                .forEach(share -> facts.put(
                        "worker " + share.getKey(),
                        Figures.count(share.getValue(), "move") + " ("
                                + Figures.percent(share.getValue().doubleValue() / all) + ")"));
        if (effort.lastCheckpoint() != null) {
            facts.put("last checkpoint", Figures.instant(effort.lastCheckpoint()));
        }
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
