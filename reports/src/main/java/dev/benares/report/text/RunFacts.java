package dev.benares.report.text;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Stretch;
import dev.benares.core.proof.Proof;
import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Effort;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Mishaps;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.SearchEffort;
import dev.benares.core.runs.Workload;
import dev.benares.core.status.Activity;
import java.math.BigInteger;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What there is to say of one run, as labelled lines. */
public final class RunFacts {
    public static final String COMPOSED =
            "counted by joining checked parts, as in a proof by induction; not enumerated move by move, so it has no rate.";

    /** The JSON has them all. */
    private static final int MOST_WORKERS = 100;

    private RunFacts() {}

    public static Map<String, String> of(Run run, Stretch done, Puzzle puzzle) {
        Map<String, String> facts = new LinkedHashMap<>();
        RunPlan plan = run.plan();

        addReason(run, facts);
        boolean hasLength = !plan.isSearching() && run.basis() != Basis.UNSOLVABLE;
        if (hasLength && plan.length().signum() > 0) {
            facts.put(
                    "moves done",
                    Figures.count(run.measured()) + " of " + Figures.count(plan.length()) + " ("
                            + Figures.percent(run.fraction()) + ")");
        }
        BigInteger ahead = run.effort().moves().subtract(run.measured());
        if (ahead.signum() > 0) {
            facts.put("stored ahead", Figures.count(ahead, "move") + " beyond a gap, which the next attempt fills");
        }
        addSearch(run, facts);
        Optional.ofNullable(run.usedFormula()).ifPresent(formula -> facts.put("own prediction", formula));
        if (!plan.whole() && !plan.isSearching()) {
            facts.put(
                    "window",
                    new MoveRange(plan.first(), plan.length()) + " of "
                            + puzzle.formula().moves());
        }
        if (plan.puzzle().hasOwnPositions()) {
            List<String> asked = Families.of(plan.puzzle()).ends(plan.puzzle());
            facts.put("start", end(asked.get(0), puzzle.notation().write(puzzle.start())));
            facts.put("goal", end(asked.get(1), puzzle.notation().write(puzzle.goal())));
        }
        if (run.measured().signum() > 0) {
            facts.put("checksum", run.checksum() + " (CRC-32C of the moves done)");
            facts.put("position", puzzle.notation().write(done.end()));
            facts.put("played singly", playedSingly(run));
        }
        if (hasLength) {
            facts.put("store", plan.store().toString());
        }
        addEffort(run, facts);
        return facts;
    }

    private static void addSearch(Run run, Map<String, String> facts) {
        RunPlan plan = run.plan();
        Optional.ofNullable(plan.puzzle().arcs()).ifPresent(arcs -> facts.put("arcs", arcs));
        if (plan.puzzle().isSearched() && run.effort().attempts() > 0) {
            facts.put(
                    "search",
                    search(run)
                            + (plan.isSearching()
                                    ? " so far"
                                    : run.isProved() || run.basis() == Basis.UNSOLVABLE
                                            ? ""
                                            : "; the solution is shortest by search, which is no proof"));
        }
        if (plan.extent().prove() && (run.isCompleted() || run.isProved())) {
            facts.put("proof", proof(run));
        }
    }

    private static String end(String asked, String position) {
        return asked.isEmpty() || asked.equals(position) ? position : asked + " (" + position + ")";
    }

    /** For a run that has no positions to show. */
    public static Map<String, String> of(Run run) {
        Map<String, String> facts = new LinkedHashMap<>();
        RunPlan plan = run.plan();
        addReason(run, facts);
        boolean sound = run.damage() == null;
        if (sound && run.progressLength().signum() > 0) {
            facts.put("done", progress(run) + " (" + Figures.percent(run.fraction()) + ")");
        }
        if (plan.puzzle().box() != null) {
            facts.put(
                    plan.workload() instanceof Workload.Parts parts && parts.count() > 1 ? "largest box" : "box",
                    plan.puzzle().box().replace(" ", ", walls "));
        }
        if (plan.puzzle().goal() != null) {
            facts.put("goal", plan.puzzle().goal().replaceFirst("(?<=.{200}).+", " ..."));
        }
        facts.put("method", plan.method());
        if (sound && run.measured().signum() > 0) {
            facts.put("checksum", run.checksum().toString());
        }
        addEffort(run, facts);
        return facts;
    }

    public static Map<String, String> of(Activity activity) {
        Run run = activity.run();
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put(
                "done",
                run.plan().isSearching()
                        ? "searching, " + search(run)
                        : run.awaitsProof()
                                ? "proving, " + proof(run)
                                : progress(run, activity.done()) + " ("
                                        + Figures.percent(
                                                activity.done().equals(run.progress())
                                                        ? run.fraction()
                                                        : activity.done().doubleValue()
                                                                / run.progressLength()
                                                                        .doubleValue())
                                        + ")");
        Optional.ofNullable(run.movesPerSecond()).ifPresent(rate -> facts.put("rate", Figures.rate(rate)));
        Optional.ofNullable(run.timeLeft()).ifPresent(left -> facts.put("time left", left));
        Instant last = run.effort().lastCheckpoint();
        facts.put("last checkpoint", last == null ? "none yet" : Figures.instant(last));
        Optional.ofNullable(activity.nextMilestone()).ifPresent(next -> facts.put("next milestone", next));
        return facts;
    }

    /** As in "41 of 64 disks, 1,204,511 nodes, 5 s". */
    public static String search(Run run) {
        SearchEffort search = run.effort().search();
        return search.size() + " of "
                + Figures.count(
                        run.plan().puzzle().size(),
                        Families.of(run.plan().puzzle()).pieceNoun()) + ", " + Figures.count(search.nodes(), "node")
                + ", " + Figures.duration(Figures.seconds(search.elapsed()));
    }

    public static String proof(Run run) {
        Proof proof = run.effort().search().proof();
        String checked = Figures.count(run.effort().search().checked(), "potential") + " checked";
        return proof == null
                ? checked + " so far"
                : (proof.bound() == null
                                ? "there is no solution"
                                : "no solution has fewer than " + Figures.count(proof.bound(), "move"))
                        + "; " + checked + ", SHA-256 " + proof.sha256();
    }

    /** As in "3 of 100 boards". */
    public static String progress(Run run) {
        return progress(run, run.progress());
    }

    private static String progress(Run run, BigInteger done) {
        return Figures.count(done) + " of "
                + Figures.count(run.progressLength(), run.plan().kind().step());
    }

    private static void addReason(Run run, Map<String, String> facts) {
        Mishaps.failureOf(run).ifPresent(failure -> facts.put("failure", failure));
        Optional.ofNullable(run.state().pause())
                .ifPresent(pause -> facts.put(run.isCompleted() ? "proof paused" : "paused", pause));
    }

    private static void addEffort(Run run, Map<String, String> facts) {
        Effort effort = run.effort();
        if (!run.plan().isSearching()) {
            facts.put("basis", run.basis() + ": " + run.basis().phrase());
        }
        if (effort.attempts() > 0) {
            facts.put(
                    "time",
                    Figures.duration(run.seconds()) + " in " + Figures.count(effort.attempts(), "attempt") + ", "
                            + Figures.duration(run.cpuSeconds()) + " of CPU");
        }
        Double rate = run.tellingRate();
        if (rate != null) {
            facts.put("rate", Figures.rate(rate) + " on " + Figures.count(effort.threads(), "thread"));
        }
        Optional.ofNullable(run.timeLeft()).ifPresent(left -> facts.put("time left", left));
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
        BigInteger singly = run.totals().playedSingly();
        if (singly.equals(run.measured())) {
            return "every move, by the referee";
        }
        return Figures.count(singly, "move") + " ("
                + Figures.percent(singly.doubleValue() / run.measured().doubleValue())
                + "); the referee checked the rest by remembered effects";
    }
}
