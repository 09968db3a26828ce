package dev.benares.core.grading.text;

import dev.benares.core.moves.BadInputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A format that the user names, such as "Move {disk} from {from} to {to}". Any other name in braces stands for anything. */
public final class MovePattern {
    private static final int MOST_UNNAMED = 6;
    private static final Pattern PART = Pattern.compile("\\{(\\w*)}|\\s+|.");
    private static final Pattern VALUE = Pattern.compile("\\b\\p{Lu}\\d*\\b|\\d+|\\b(?:on|off|up|down|left|right)\\b");

    /** Each field, and the token that is put before its value. */
    private static final List<List<String>> FIELDS = List.of(
            List.of("piece", "disk"),
            List.of("action", "go"),
            List.of("from", Labels.FROM),
            List.of("to", Statement.TO));

    private final Set<String> named = new HashSet<>();
    private final Pattern pattern;

    public MovePattern(String typed) {
        String regex = PART.matcher(typed.strip()).replaceAll(part -> Matcher.quoteReplacement(regexOf(part, typed)));
        pattern = Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
        if (named.isEmpty() || named.contains("from") != named.contains("to")) {
            throw new BadInputException(
                    "'" + typed + "' does not say what moves. Use {from} and {to}, with or without {disk}; "
                            + "{ring}, with or without {action}; or {tile} or {direction}.");
        }
    }

    private String regexOf(MatchResult part, String typed) {
        String name = part.group(1);
        if (name == null) {
            return part.group().isBlank() ? "\\s*+" : Pattern.quote(part.group());
        }
        String field = Labels.PIECES.contains(name) ? "piece" : name.equals("direction") ? "action" : name;
        if (FIELDS.stream().noneMatch(known -> known.get(0).equals(field))) {
            return "\\S{1,40}?";
        } else if (!named.add(field)) {
            throw new BadInputException("'" + typed + "' has {" + name + "} twice. Write {} for one of them.");
        }
        return "(?<" + field + ">" + (field.equals("piece") ? "\\d{1,18}" : "[\\p{L}\\d]{1,40}") + ")";
    }

    /** The tokens of each move in a line. */
    List<List<String>> movesIn(String line, UnaryOperator<String> prepared) {
        List<List<String>> moves = new ArrayList<>();
        for (Matcher move = pattern.matcher(line); move.find(); ) {
            moves.add(FIELDS.stream()
                    .filter(field -> named.contains(field.get(0)))
                    .flatMap(field -> Stream.of(
                            field.get(1),
                            prepared.apply(move.group(field.get(0)))
                                    .strip()
                                    .toLowerCase(Locale.ROOT)
                                    .replaceFirst("^\\d+(?=\\D)", "n$0")))
                    .toList());
        }
        return moves;
    }

    /** Whether a token of {@link #movesIn} is a value. */
    public static boolean isValue(String token) {
        return FIELDS.stream().noneMatch(field -> field.get(1).equals(token));
    }

    /** A pattern for a line, whose last values are taken for the fields of {@code usual}; or that itself, if it has too few or too many. */
    public static String suggestion(String line, String usual) {
        List<String> fields = PART.matcher(usual)
                .results()
                .filter(part -> part.group(1) != null)
                .map(MatchResult::group)
                .toList();
        int[] field = {fields.size() - (int) VALUE.matcher(line).results().count()};
        boolean fits = field[0] >= -MOST_UNNAMED && field[0] <= 1 && field[0] < fields.size();
        return !fits || line.length() > 80 || line.contains("'")
                ? usual
                : VALUE.matcher(line.strip()).replaceAll(value -> field[0]++ < 0 ? "{}" : fields.get(field[0] - 1));
    }
}
