package dev.benares.runner.cli.input;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.hanoi.Arcs;
import dev.benares.core.puzzle.hanoi.Hanoi;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Chooses a tower, apart from its size. */
public final class TowerOptions {
    @Mixin
    private Graph graph;

    public TowerOptions() {
        this(new Graph());
    }

    public TowerOptions(Graph graph) {
        this.graph = graph;
    }

    /** The pegs, and the moves allowed between them. */
    public static final class Graph {
        @Option(
                names = "--pegs",
                paramLabel = "P",
                order = 2,
                description = "From 3 to 8. Default: 3, or as many as --arcs names.")
        private @Nullable Sizes pegs;

        @Option(
                names = "--rule",
                paramLabel = "RULE",
                order = 3,
                description =
                        "classic (default), cyclic (a one-way ring), adjacent (a row) or star (A to and from every other peg).")
        private @Nullable String rule;

        @Option(
                names = "--arcs",
                paramLabel = "ARCS",
                order = 3,
                description = "Instead of --rule: the moves allowed. AB is from A to B, and C-D both ways.")
        private @Nullable String arcs;
    }

    @Option(
            names = "--start",
            paramLabel = "POS",
            order = 4,
            description = "Pegs parted by /, disks from bottom to top: '3 2/1/'. Default: all on A.")
    private @Nullable String start;

    @Option(
            names = "--goal",
            paramLabel = "POS",
            order = 5,
            description = "Likewise, or a peg's letter. Default: all on the last peg.")
    private @Nullable String goal;

    /** Each rule on each number of pegs, as a function of the size. */
    public List<IntFunction<PuzzleSpec>> variants() {
        List<String> rules = Arrays.stream(
                        requireNonNullElse(graph.rule, "classic").split(",", -1))
                .map(String::strip)
                .distinct()
                .toList();
        List<Integer> counts = requireNonNullElse(
                        graph.pegs, Sizes.of(graph.arcs == null ? 3 : Arcs.pegsNamedIn(graph.arcs)))
                .map(Hanoi::checkedPegs)
                .toList();
        return counts.stream()
                .flatMap(
                        count -> rules.stream().<IntFunction<PuzzleSpec>>map(word -> disks -> spec(disks, count, word)))
                .toList();
    }

    /** For a command that takes one tower. */
    public PuzzleSpec spec(int disks) {
        List<IntFunction<PuzzleSpec>> variants = variants();
        if (variants.size() > 1) {
            throw new BadInputException(
                    "This command takes one tower, and --rule and --pegs give " + variants.size() + ". Choose one.");
        }
        return variants.get(0).apply(disks);
    }

    private PuzzleSpec spec(int disks, int count, String word) {
        String arcs = graph.arcs;
        String rule = graph.rule;
        if (arcs != null && rule != null) {
            throw new BadInputException("Both --rule " + rule + " and --arcs were given. Choose one.");
        }
        PuzzleSpec asked =
                new PuzzleSpec("hanoi", disks, arcs == null ? word : Hanoi.OWN_ARCS, count, start, goal, null, arcs);
        // Only check knows this goal.
        return "any".equalsIgnoreCase(goal) ? asked : Families.of(asked).spelled(asked);
    }

    public boolean hasStart() {
        return start != null;
    }

    public boolean hasGoal() {
        return goal != null;
    }
}
