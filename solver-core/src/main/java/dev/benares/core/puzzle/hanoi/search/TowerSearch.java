package dev.benares.core.puzzle.hanoi.search;

import dev.benares.core.engine.Ends;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.memory.PageSource;
import dev.benares.core.memory.Rows;
import dev.benares.core.moves.Position;
import dev.benares.core.puzzle.hanoi.Arcs;
import dev.benares.core.search.Costs;
import dev.benares.core.search.Diagrams;
import dev.benares.core.search.Renaming;
import dev.benares.core.search.RowTable;
import dev.benares.core.search.SolutionSearch;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Shortest solutions on any arcs. Between whole towers, one search serves every size, start and goal. */
public final class TowerSearch implements SolutionSearch {

    private final Arcs arcs;
    private final Function<PuzzleSpec, Ends> ends;
    private final Saturation saturation;
    private final Potentials potentials;

    public TowerSearch(Arcs arcs, PuzzleSpec spec, Function<PuzzleSpec, Ends> ends, Supplier<PageSource> memory) {
        this.arcs = arcs;
        this.ends = ends;
        this.saturation = new Saturation(
                arcs,
                new Gates(
                        arcs,
                        unlessTower(ends.apply(spec).start()),
                        unlessTower(ends.apply(spec).goal())),
                memory);
        this.potentials = new Potentials(saturation, memory);
    }

    /** What two puzzles must agree in to share a search. */
    public static String keyOf(Arcs arcs, Ends ends) {
        return arcs.pegs() + " " + arcs + " " + unlessTower(ends.start()) + " " + unlessTower(ends.goal());
    }

    private static @Nullable Position unlessTower(Position position) {
        return position.places().chars().distinct().count() > 1 ? position : null;
    }

    private static int pegOf(Position tower) {
        return tower.pieces() == 0 ? 0 : tower.placeOf(1);
    }

    private int startGate(PuzzleSpec spec) {
        Position start = ends.apply(spec).start();
        return unlessTower(start) != null ? saturation.gates.ownStart() : saturation.gates.ofTower(pegOf(start));
    }

    private int goalGate(PuzzleSpec spec) {
        Position goal = ends.apply(spec).goal();
        return unlessTower(goal) != null ? saturation.gates.ownGoal() : saturation.gates.around(pegOf(goal));
    }

    @Override
    public List<Rows> tables() {
        return List.of(saturation.costs.table(), saturation.diagrams.table(), saturation.answers, potentials.terms);
    }

    @Override
    public long nodes() {
        return saturation.diagrams.table().size();
    }

    @Override
    public long bytes() {
        return saturation.diagrams.bytes()
                + saturation.answers.bytes()
                + saturation.costs.table().bytes()
                + potentials.terms.bytes();
    }

    @Override
    public boolean knows(PuzzleSpec spec, int size) {
        // The whole answers from both ends hold all that a meeting asks.
        return saturation.find(size, startGate(spec), Diagrams.ZERO_NODE) != RowTable.NONE
                && (wayOf(spec, size).isEmpty()
                        || saturation.find(
                                        size,
                                        saturation.gates.ofTower(
                                                pegOf(ends.apply(spec).goal())),
                                        Diagrams.ZERO_NODE)
                                != RowTable.NONE);
    }

    @Override
    public @Nullable BigInteger distance(PuzzleSpec spec, int size, Runnable tick) {
        saturation.setTick(tick);
        Optional<List<Integer>> way = wayOf(spec, size);
        if (way.isPresent()) {
            return new Meeting(saturation, size, way.get()).distance();
        }
        long cost = saturation.costOf(
                startGate(spec),
                Diagrams.ZERO_NODE,
                goalGate(spec),
                ends.apply(spec).goal().places().substring(0, size));
        return cost == Costs.INFINITE ? null : saturation.costs.valueOf(cost);
    }

    @Override
    public Found solve(Renaming puzzle, Runnable tick) {
        PuzzleSpec spec = puzzle.searched();
        BigInteger distance = distance(spec, spec.size(), tick);
        Tracing tracing = new Tracing(saturation, puzzle.pegs(), tick);
        return distance == null
                ? Found.NOTHING
                : new Found(
                        distance,
                        wayOf(spec, spec.size())
                                .map(way -> new Meeting(saturation, spec.size(), way).solution(tracing))
                                .orElseGet(() -> tracing.between(
                                                startGate(spec),
                                                Diagrams.ZERO_NODE,
                                                goalGate(spec),
                                                ends.apply(spec).goal().places())
                                        .moves()));
    }

    @Override
    public void expectProof() {
        saturation.tellSteps(potentials::keep);
    }

    @Override
    public void prove(Renaming puzzle, Runnable tick, Consumer<String> potentialLines) {
        saturation.setTick(tick);
        potentials.write(puzzle.searched().size(), startGate(puzzle.searched()), puzzle.pegs(), potentialLines);
    }

    /** The largest disk's way, where a meeting is the way to search for it. */
    private Optional<List<Integer>> wayOf(PuzzleSpec spec, int size) {
        Position start = ends.apply(spec).start();
        Position goal = ends.apply(spec).goal();
        return size < Math.max(1, spec.size()) || unlessTower(start) != null || unlessTower(goal) != null
                ? Optional.empty()
                : Meeting.onlyWay(arcs, start.placeOf(1), goal.placeOf(1));
    }

    @Override
    public void close() {
        saturation.close();
        potentials.terms.close();
    }
}
