package dev.benares.core.engine;

import dev.benares.core.moves.Position;
import org.jspecify.annotations.Nullable;

/** Where a puzzle starts and must end: as the user wrote them, or else the usual positions. */
public final class Ends {
    private final PuzzleSpec asked;
    private final Notation notation;
    private final Position usualStart;
    private final Position usualGoal;
    private final Position start;
    private final Position goal;

    public Ends(PuzzleSpec asked, Notation notation, Position usualStart, Position usualGoal) {
        this.asked = asked;
        this.notation = notation;
        this.usualStart = usualStart;
        this.usualGoal = usualGoal;
        this.start = asked.start() == null ? usualStart : notation.read(asked.start(), asked.size());
        this.goal = asked.goal() == null ? usualGoal : notation.read(asked.goal(), asked.size());
    }

    public Position start() {
        return start;
    }

    public Position goal() {
        return goal;
    }

    /** The spec in its one spelling, so that a run finds its twin however either was typed. */
    public PuzzleSpec spec(String rule, @Nullable String arcs) {
        return new PuzzleSpec(
                asked.family(),
                asked.size(),
                rule,
                asked.pegs(),
                start.equals(usualStart) ? null : notation.write(start),
                goal.equals(usualGoal) ? null : notation.write(goal),
                null,
                arcs);
    }
}
