package dev.benares.runner.cli.input;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.hanoi.Arcs;
import dev.benares.core.puzzle.hanoi.Hanoi;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Chooses a tower, apart from its size. */
public final class TowerOptions {
    @Option(
            names = "--pegs",
            paramLabel = "P",
            order = 2,
            description = "From 3 to 8. Default: 3, or as many as --arcs names.")
    private @Nullable Integer pegs;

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

    public PuzzleSpec spec(int disks) {
        if (arcs != null && rule != null) {
            throw new BadInputException("Both --rule " + rule + " and --arcs were given. Choose one.");
        }
        PuzzleSpec asked = new PuzzleSpec(
                "hanoi",
                disks,
                arcs == null ? requireNonNullElse(rule, "classic") : Hanoi.OWN_ARCS,
                pegs != null ? pegs : arcs == null ? 3 : Arcs.pegsNamedIn(arcs),
                start,
                goal,
                null,
                arcs);
        // Only check knows this goal.
        return "any".equalsIgnoreCase(goal) ? asked : Families.of(asked).spelled(asked);
    }
}
