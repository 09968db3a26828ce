package dev.benares.runner.input;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.puzzle.slide.Board;
import dev.benares.core.puzzle.slide.BoardText;
import dev.benares.core.puzzle.slide.Shape;
import org.jspecify.annotations.Nullable;

/** A board as a file has it, with what the file says beside it, and the lines that it came from. */
public record BoardEntry(
        String where,
        String text,
        @Nullable String id,
        @Nullable Long optimal,
        @Nullable Shape shape,
        @Nullable String goal,
        String walls) {
    BoardEntry(String where, String text, @Nullable Shape shape) {
        this(where, text, null, null, shape, null, "");
    }

    static @Nullable String idOf(String written) {
        String id = written.replaceAll("\\p{Cc}", " ");
        return id.isEmpty() ? null : id.substring(0, Math.min(id.length(), 100));
    }

    static @Nullable Long lengthOf(String written, String where) {
        String length = written.replaceFirst("[.,]0{1,2}$", "");
        if (!length.matches("\\d{0,15}")) {
            throw new BadInputException(where + ": '" + length
                    + "' is not a length. Give a whole number under 'optimal', or leave the cell empty.");
        }
        return length.isEmpty() ? null : Long.valueOf(length);
    }

    /** The given shape and walls come before the file's. */
    public Board board(@Nullable Shape givenShape, String givenWalls) {
        return BoardText.parse(
                text, givenShape == null ? shape : givenShape, givenWalls.isEmpty() ? walls : givenWalls);
    }
}
