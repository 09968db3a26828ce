package dev.benares.core.puzzle.hanoi;

import static java.util.Objects.requireNonNull;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.grading.Goal;
import dev.benares.core.grammar.Production;
import dev.benares.core.memory.OutOfRoomException;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.Position;
import dev.benares.core.puzzle.QuickSearch;
import dev.benares.core.search.SolutionSearch;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What towers are graded against. Where no formula gives distances, a small tower gets a table of them, which is kept for the next. */
public final class TowerGoals {
    private static final int MOST_POSITIONS = 1 << 20;
    private static final int MOST_TABLES = 16;

    private final Map<String, int[]> tables = new HashMap<>();
    private final Consumer<String> remarks;

    /** {@code remarks} is told what the shortest length stands on, where that is less than a proof. */
    public TowerGoals(Consumer<String> remarks) {
        this.remarks = remarks;
    }

    /**
     * The goal may be {@code any}. Where the search is too long, or the goal out of reach, moves can still be judged legal or not.
     *
     * @param mustBeKnown whether a search that is too long is an error
     */
    public synchronized Goal of(PuzzleSpec asked, boolean mustBeKnown) {
        boolean anyPeg = TowerOptions.ANY_PEG.equalsIgnoreCase(asked.goal());
        Hanoi hanoi = new Hanoi();
        PuzzleSpec spec = hanoi.spelled(anyPeg ? asked.between(asked.start(), null) : asked);
        if (anyPeg && (spec.hasOwnPositions() || !spec.rule().equals("classic"))) {
            throw new BadInputException(
                    "--goal any is for a classic tower that starts on A, where every other peg is as far. Leave out --goal, or give a position.");
        }
        Puzzle puzzle = spec.isSearched()
                ? hanoi.puzzle(spec, new SolutionSearch.Found(null, Production.NOTHING))
                : hanoi.puzzle(spec);
        Goal goal = Goal.of(puzzle);
        Function<Position, @Nullable BigInteger> distance = goal.distance() == null ? tabled(puzzle) : goal.distance();
        if (!spec.isSearched() && hanoi.count(spec).conjectured() && distance == null) {
            remarks.accept(
                    "The shortest length is a conjecture: the Frame–Stewart count is believed, not proved, to be the least.");
        }
        goal = new Goal(
                puzzle,
                goal.reached(),
                spec.isSearched() ? searched(puzzle, distance, mustBeKnown) : goal.shortest(),
                distance);
        return anyPeg ? onAnyPeg(goal) : goal;
    }

    private @Nullable BigInteger searched(
            Puzzle puzzle, @Nullable Function<Position, @Nullable BigInteger> distance, boolean mustBeKnown) {
        try (QuickSearch search = new QuickSearch()) {
            BigInteger shortest = distance == null ? search.distance(puzzle.spec()) : distance.apply(puzzle.start());
            remarks.accept(
                    shortest == null
                            ? "The goal cannot be reached on these arcs."
                            : "The shortest length is by search, not by proof.");
            return shortest;
        } catch (OutOfRoomException e) {
            if (mustBeKnown) {
                throw e;
            }
            remarks.accept(e.getMessage() + " The moves are judged for legality alone.");
            return null;
        }
    }

    private static Goal onAnyPeg(Goal goal) {
        int last = goal.puzzle().spec().pegs() - 1;
        Function<Position, Stream<Position>> relabelled = position -> IntStream.rangeClosed(1, last)
                .mapToObj(peg -> new Position(position.places()
                        .replace(Character.forDigit(peg, 10), 'x')
                        .replace(Character.forDigit(last, 10), Character.forDigit(peg, 10))
                        .replace('x', Character.forDigit(last, 10))));
        Function<Position, @Nullable BigInteger> distance = goal.distance();
        return new Goal(
                goal.puzzle(),
                position -> relabelled.apply(position).anyMatch(goal.reached()),
                goal.shortest(),
                distance == null
                        ? null
                        : position -> relabelled
                                .apply(position)
                                .map(one -> requireNonNull(distance.apply(one)))
                                .min(BigInteger::compareTo)
                                .orElseThrow());
    }

    private @Nullable Function<Position, @Nullable BigInteger> tabled(Puzzle puzzle) {
        int pegs = puzzle.spec().pegs();
        if (Math.pow(pegs, puzzle.spec().size()) > MOST_POSITIONS) {
            return null;
        } else if (tables.size() == MOST_TABLES) {
            tables.clear();
        }
        Arcs arcs = Hanoi.arcsOf(puzzle.spec());
        int[] table = tables.computeIfAbsent(
                arcs + " " + pegs + " " + puzzle.goal(), unused -> distancesTo(puzzle.goal(), arcs));
        return position ->
                table[numberOf(position, pegs)] < 0 ? null : BigInteger.valueOf(table[numberOf(position, pegs)]);
    }

    /** A digit for each disk, the smallest last. */
    private static int numberOf(Position position, int pegs) {
        return Integer.parseInt("0" + new StringBuilder(position.places()).reverse(), pegs);
    }

    /** Breadth first, against the arcs. */
    private static int[] distancesTo(Position goal, Arcs arcs) {
        int pegs = arcs.pegs();
        int[] distances = new int[(int) Math.pow(pegs, goal.pieces())];
        int[] queue = new int[distances.length];
        int[] topWeights = new int[pegs];
        Arrays.fill(distances, -1);
        queue[0] = numberOf(goal, pegs);
        distances[queue[0]] = 0;
        for (int head = 0, tail = 1; head < tail; head++) {
            Arrays.fill(topWeights, Integer.MAX_VALUE);
            for (int weight = distances.length / pegs; weight > 0; weight /= pegs) {
                topWeights[queue[head] / weight % pegs] = weight;
            }
            for (int move = 0; move < pegs * pegs; move++) {
                int from = move / pegs;
                int to = move % pegs;
                int before = topWeights[to] < topWeights[from] && arcs.allows(from, to)
                        ? queue[head] + (from - to) * topWeights[to]
                        : queue[head];
                if (distances[before] < 0) {
                    distances[before] = distances[queue[head]] + 1;
                    queue[tail++] = before;
                }
            }
        }
        return distances;
    }
}
