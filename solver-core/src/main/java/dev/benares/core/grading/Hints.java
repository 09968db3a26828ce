package dev.benares.core.grading;

import dev.benares.core.grading.text.MovePattern;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Option;
import dev.benares.core.options.Values;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** What the user has said about how answers are written, for any puzzle. */
public record Hints(@Nullable Pattern answer, @Nullable MovePattern move) {
    public static final Hints NONE = new Hints(null, null);
    private static final Option<Pattern> ANSWER =
            Option.of("answer-pattern", "REGEX", Hints::regex, "The answer is the last match, or its first group.");
    private static final Option<MovePattern> MOVE = Option.of(
            "move-pattern", "PATTERN", MovePattern::new, "How a move is written: 'Move {disk} from {from} to {to}'.");
    public static final List<Option<?>> OPTIONS = List.of(ANSWER, MOVE);

    public static Hints of(Values values) {
        return new Hints(values.orNull(ANSWER), values.orNull(MOVE));
    }

    private static Pattern regex(String typed) {
        try {
            return Pattern.compile(typed);
        } catch (PatternSyntaxException e) {
            throw new BadInputException(
                    "'" + typed + "' is no regular expression: " + e.getDescription() + ". Mend it.", e);
        }
    }
}
