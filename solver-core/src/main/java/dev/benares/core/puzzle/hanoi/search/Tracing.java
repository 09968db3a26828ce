package dev.benares.core.puzzle.hanoi.search;

import static java.util.Objects.requireNonNull;

import dev.benares.core.grammar.Production;
import dev.benares.core.grammar.Productions;
import dev.benares.core.puzzle.hanoi.HanoiMove;
import dev.benares.core.search.Costs;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Traces a shortest solution back through a search's answers: at the target it finds the step that gave its cost, traces
 * that among the smaller disks, steps over the move that led into it, and goes on until it reaches the input.
 */
final class Tracing {
    private final Saturation search;
    private final List<Integer> searchedPegs;
    private final Runnable tick;
    private final Map<Question, Path> paths = new HashMap<>();
    private final Map<List<Integer>, List<Saturation.Step>> steps = new HashMap<>();
    private final Productions<Object> book = new Productions<>();

    /**
     * The way from a function on one gate to a position of another.
     *
     * @param target a digit for each disk, the smallest first
     * @param pegs the real peg that each digit stands for
     */
    private record Question(int gate, int node, int targetGate, String target, List<Integer> pegs) {}

    /** Some moves, and the position that they begin in. */
    record Path(Production moves, String source) {}

    /** {@code searchedPegs} has the search's peg for each of the user's. */
    Tracing(Saturation search, List<Integer> searchedPegs, Runnable tick) {
        this.searchedPegs = searchedPegs;
        this.search = search;
        this.tick = tick;
    }

    /** A move between two of the search's pegs, in the user's names. */
    byte move(int from, int to) {
        return HanoiMove.of(searchedPegs.indexOf(from), searchedPegs.indexOf(to));
    }

    Path between(int gate, int node, int targetGate, String target) {
        return trace(new Question(
                gate,
                node,
                targetGate,
                target,
                IntStream.range(0, search.gates.pegs()).boxed().toList()));
    }

    /** Answers are kept for models only, so the question is turned into its model's, and the source turned back. */
    private Path trace(Question asked) {
        if (asked.target().isEmpty()) {
            return new Path(Production.NOTHING, "");
        }
        Gates.Gate gate = search.gates.get(asked.gate());
        Question question = new Question(
                gate.model,
                asked.node(),
                gate.modelOf(asked.targetGate()),
                renamed(asked.target(), peg -> Gates.indexOf(gate.symmetry, peg)),
                Arrays.stream(gate.symmetry).mapToObj(asked.pegs()::get).toList());
        Path path = paths.get(question);
        if (path == null) {
            path = traceModel(question);
            paths.put(question, path);
        }
        return new Path(path.moves(), renamed(path.source(), peg -> gate.symmetry[peg]));
    }

    private Path traceModel(Question question) {
        tick.run();
        int disks = question.target().length();
        List<Saturation.Step> taken =
                steps.computeIfAbsent(List.of(disks, question.gate(), question.node()), unused -> {
                    List<Saturation.Step> list = new ArrayList<>();
                    search.saturate(disks, question.gate(), question.node(), list);
                    return list;
                });
        Deque<Production> parts = new ArrayDeque<>();
        int peg = question.target().charAt(disks - 1) - '0';
        int gate = question.targetGate();
        String smaller = question.target().substring(0, disks - 1);
        while (true) {
            Saturation.Step step = cheapest(taken, peg, gate, smaller);
            Path path = trace(new Question(step.gate(), step.node(), gate, smaller, question.pegs()));
            parts.push(path.moves());
            if (step.from() == Saturation.FROM_INPUT) {
                List<Production> sequence = parts.stream()
                        .filter(part -> part.length().signum() > 0)
                        .toList();
                return new Path(
                        book.production(sequence, () -> Production.of(sequence.toArray(Production[]::new))),
                        path.source() + peg);
            }
            byte move = move(question.pegs().get(step.from()), question.pegs().get(peg));
            parts.push(book.production(move, () -> Production.move(move)));
            peg = step.from();
            gate = step.gate();
            smaller = path.source();
        }
    }

    /** The first of the steps onto a peg that give a position its least cost. */
    private Saturation.Step cheapest(List<Saturation.Step> taken, int peg, int gate, String position) {
        Saturation.Step best = null;
        long least = Costs.INFINITE;
        for (Saturation.Step step : taken) {
            long cost = step.peg() == peg
                    ? search.costs.add(step.cost(), search.costOf(step.gate(), step.node(), gate, position))
                    : Costs.INFINITE;
            if (search.costs.less(cost, least)) {
                least = cost;
                best = step;
            }
        }
        return requireNonNull(best);
    }

    private static String renamed(String position, IntUnaryOperator pegs) {
        char[] digits = position.toCharArray();
        for (int i = 0; i < digits.length; i++) {
            digits[i] = (char) ('0' + pegs.applyAsInt(digits[i] - '0'));
        }
        return new String(digits);
    }
}
