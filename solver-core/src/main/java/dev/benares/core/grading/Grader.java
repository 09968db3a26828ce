package dev.benares.core.grading;

import dev.benares.core.grading.text.AnswerText;
import dev.benares.core.grading.text.MovePattern;
import dev.benares.core.grading.text.Template;
import dev.benares.core.moves.BadInputException;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Grades a text in three steps: find the answer, read it in one format, and judge it if that reading is certain. */
public abstract class Grader {
    /** The answer is looked for in so many characters. A longer text is read on from there as it comes. */
    private static final int HEAD = 1 << 20;

    private static final int MOST_BLOCKS = 8;

    private Hints hints = Hints.NONE;

    protected Grader() {}

    /** Whether a word is a value that a move can have. */
    protected abstract boolean isName(String word);

    /** Null if its statements are no moves. */
    protected abstract Move.@Nullable Form formOf(Template template);

    /** A play that has yet to be given these moves. */
    protected abstract Play play(List<Move> moves);

    /** No solution is shorter. */
    protected abstract long fewest();

    /** A value for {@code --move-pattern}. */
    protected abstract String usualPattern();

    /** The orders in which values without labels may give a move's piece (p), from (f) and to (t). */
    protected List<String> layouts() {
        return List.of("p", "pt", "tp");
    }

    /** Each way in which its positions may be written. */
    protected List<Positions> positions() {
        return List.of();
    }

    protected String prepared(String line) {
        return line;
    }

    /** Places can be called anything, so their names are learnt from the text. */
    final boolean learnsNames() {
        return layouts().contains("ft");
    }

    /** A grader serves once. Throws {@link BadInputException}, quoting a line, unless the grade is certain. */
    public final Grade grade(Reader in, Hints given) throws IOException {
        hints = given;
        StringBuilder head = new StringBuilder();
        char[] buffer = new char[1 << 13];
        int read = 0;
        while (head.length() < HEAD && (read = in.read(buffer)) >= 0) {
            head.append(buffer, 0, read);
        }
        if (head.indexOf("\0") >= 0) {
            throw BadInputException.zeroBytes();
        }
        AnswerText text = AnswerText.of(head.toString(), hints.answer());
        if (text.text().isBlank() && !head.toString().isBlank() && (read >= 0 || fewest() > 0)) {
            throw new BadInputException(
                    "There is only reasoning or source code" + (read < 0 ? "" : " in the first million characters")
                            + ". Give the moves, or say where they are with --answer-pattern.");
        }
        String typicalLine = "";
        try {
            Reading reading = read < 0 ? marked(text) : streamed(text.text(), in);
            typicalLine = reading.typicalLine();
            return reading.grade();
        } catch (BadInputException e) {
            throw new BadInputException(
                    e.getMessage() + " To name the format, try --move-pattern '"
                            + MovePattern.suggestion(typicalLine, usualPattern()) + "'.",
                    e);
        }
    }

    private Reading streamed(String head, Reader rest) throws IOException {
        PushbackReader whole = new PushbackReader(rest, head.length());
        whole.unread(head.toCharArray());
        return new Reading(this, hints.move(), whole);
    }

    /** The last block that is nothing but moves is the answer, unless another list follows it. */
    private Reading marked(AnswerText found) throws IOException {
        String text = found.text();
        List<AnswerText.Block> blocks = found.blocks();
        for (int i = blocks.size() - 1; i >= Math.max(0, blocks.size() - MOST_BLOCKS); i--) {
            AnswerText.Block block = blocks.get(i);
            String own = AnswerText.only(text, block);
            Reading reading = withoutPositions(own);
            Listing list =
                    reading.answer().filter(any -> reading.isNothingButMoves()).orElse(null);
            // A few moves from the middle of what was said before are a quotation.
            if (list != null
                    && (list.played() >= 2
                            || list.moves().size() >= fewest()
                            || !text.substring(0, block.from()).contains(own.strip())
                            || !list.play().game().isOver())) {
                boolean last = withoutPositions(text.substring(block.to()))
                        .answer()
                        .filter(later -> later.replaces(list, fewest()))
                        .isEmpty();
                boolean whole = list.solves()
                        || !block.fenced()
                        || read(text).answer().filter(list::isTheEndOf).isEmpty();
                return last && whole ? reading : withoutPositions(text);
            }
        }
        return withoutPositions(text);
    }

    /** Positions are set apart from the moves; where there are none, the positions give them. */
    private Reading withoutPositions(String text) throws IOException {
        Reading plain = read(text);
        Reading best = plain;
        for (Positions kind : plain.isOneSolution() ? List.<Positions>of() : positions()) {
            Positions.Found found = kind.in(text);
            Reading other = found.count() == 0 ? best : read(found.rest());
            if (2 * other.answer().map(list -> list.moves().size()).orElse(0) < found.count() - 1) {
                other = new Reading(this, null, new StringReader(found.moves()));
            }
            best = best.equals(plain) || other.played() > best.played() ? other : best;
        }
        return best;
    }

    private Reading read(String text) throws IOException {
        return new Reading(this, hints.move(), new StringReader(text));
    }
}
