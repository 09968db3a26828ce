package dev.benares.core.grading;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.grading.text.AnswerText;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How a puzzle's positions are written, so that they can be told from moves, and a list of them can give its moves.
 *
 * @param shape finds what may be one
 * @param places the place of each piece in such a text, or null if it is no position
 * @param orders for each two pieces that lie one on the other in such a text, whether the larger is written first
 * @param moves says the move from one position to another, given the pieces that differ; null if there is none
 */
public record Positions(
        Pattern shape,
        Function<String, @Nullable List<Integer>> places,
        Function<String, List<Boolean>> orders,
        List<Integer> start,
        Mover moves) {
    /** Stands where a position is spoilt, or is not one move from the one before. */
    static final String JUMP = "positionsjump";

    private static final Pattern NUMBERED = Pattern.compile("(?m)^[^\\d\\r\\n]{0,12}\\d+[:.)][ \\[({]*\\z");

    /** Pieces count from 0. */
    public interface Mover {
        @Nullable
        String between(List<Integer> from, List<Integer> to, List<Integer> pieces);
    }

    /** A text without its positions; and a text that has only the moves between them, each on the line of the position that it leads to. */
    record Found(int count, String rest, String moves) {}

    Found in(String text) {
        StringBuilder rest = new StringBuilder(text);
        StringBuilder said = new StringBuilder();
        List<Integer> before = start;
        Set<Boolean> seen = new HashSet<>();
        int count = 0;
        // Where the first text since the last position ends that has the shape of one, and is none.
        int spoilt = Integer.MAX_VALUE;
        Matcher match = shape.matcher(text);
        for (int at = 0, done = 0; at < text.length() && match.find(at); ) {
            List<Integer> now = places.apply(match.group());
            at = now == null ? match.start() + 1 : match.end();
            if (now != null) {
                Matcher label = NUMBERED.matcher(text).region(Math.max(done, match.start() - 24), match.start());
                AnswerText.blank(rest, label.find() ? label.start() : match.start(), at);
                said.append(text.substring(done, match.start()).replaceAll("[^\\r\\n]", ""))
                        .append(spoilt <= match.start() ? JUMP + " " : step(before, now));
                seen.addAll(orders.apply(match.group()));
                // As a comment it counts with the move before it, which may itself be illegal and so explain the order.
                said.append(seen.size() > 1 ? "# " + JUMP + " " : "");
                done = match.start();
                before = now;
                count++;
            }
            spoilt = now == null && count > 0 ? Math.min(spoilt, match.end()) : Integer.MAX_VALUE;
        }
        return new Found(count, rest.toString(), said + (spoilt <= text.length() ? "\n" + JUMP : ""));
    }

    private String step(List<Integer> from, List<Integer> to) {
        List<Integer> pieces = IntStream.range(0, to.size())
                .filter(i -> !from.get(i).equals(to.get(i)))
                .boxed()
                .toList();
        return pieces.isEmpty() ? "" : "{" + requireNonNullElse(moves.between(from, to, pieces), JUMP) + "} ";
    }
}
