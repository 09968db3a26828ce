package dev.benares.runner.kind.boards;

import dev.benares.core.puzzle.slide.Heuristic;
import dev.benares.core.puzzle.slide.search.SearchState;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * What {@code auto} means for the boards of one goal: stronger tables, once the work that seems to be left costs more than getting
 * them. A board seems to need as much again as it has had, and each later one as much as those so far.
 */
final class HeuristicChoice {
    /** So much of the cost must have been spent without them, lest one hard board speak for thousands. */
    private static final double EVIDENCE = 0.1;

    private final Map<Heuristic, Double> costs = new EnumMap<>(Heuristic.class);
    private final ToDoubleFunction<Heuristic> costOf;
    private Heuristic current = Heuristic.MANHATTAN;
    private long spent;
    private long finished;

    /** The cost is in nodes. */
    HeuristicChoice(ToDoubleFunction<Heuristic> costOf) {
        this.costOf = costOf;
    }

    synchronized void note(long nodes) {
        spent += nodes;
    }

    synchronized void noteFinished() {
        finished++;
    }

    synchronized Heuristic choose(SearchState board, int boardsAfter) {
        double left = board.nodes() + (double) spent / (finished + 1) * boardsAfter;
        for (Heuristic stronger : List.of(Heuristic.LARGE, Heuristic.SMALL)) {
            if (stronger.compareTo(current) > 0
                    && (stronger == board.heuristic() || repays(stronger, Math.max(spent, board.nodes()), left))) {
                current = stronger;
                spent = 0;
                finished = 0;
            }
        }
        return current;
    }

    private boolean repays(Heuristic stronger, long seen, double left) {
        if (seen == 0) {
            return false;
        }
        double cost = costs.computeIfAbsent(stronger, costOf::applyAsDouble);
        return seen >= EVIDENCE * cost && left >= cost;
    }
}
