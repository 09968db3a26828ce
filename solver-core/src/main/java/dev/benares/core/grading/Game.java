package dev.benares.core.grading;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves that are played until one is illegal. */
public abstract class Game {
    private long played;
    private Grade.@Nullable Illegal illegal;

    protected Game(long played) {
        this.played = played;
    }

    public abstract boolean isAtGoal();

    /** Its figures. It may have to search. */
    public abstract Grade grade(List<String> notes);

    protected final void count() {
        played++;
    }

    public final void object(long line, String reason) {
        if (illegal == null) {
            illegal = new Grade.Illegal(played + 1, line, reason);
        }
    }

    protected final Grade.@Nullable Illegal illegal() {
        return illegal;
    }

    public final boolean isOver() {
        return illegal != null;
    }

    public final boolean isSolved() {
        return illegal == null && isAtGoal();
    }

    public final long played() {
        return played;
    }
}
