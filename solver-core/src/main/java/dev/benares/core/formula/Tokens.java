package dev.benares.core.formula;

import dev.benares.core.moves.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The numbers, words and signs of a formula, in lower case, and how far they have been read. */
final class Tokens {
    static final String USUAL_REMEDY = "Write it in n, with whole numbers, + - * / ^ mod, floor, ceiling, round, abs,"
            + " min, max, binomial, sqrt, Sum_{k=1..n} and a(n-1), as in 'a(n) = 2*a(n-1) + 1 for n > 1'.";

    /** The n of na(n-1) is a factor. Any other run of letters is one word. */
    private static final Pattern TOKEN = Pattern.compile("\\d+(\\.\\d+|[eE]\\d+)?|[nN](?=[aA]\\s*\\()"
            + "|\\p{L}[\\p{L}\\d_]*|\\*\\*|\\.{2,}|[<>!=:]=|<>|[^\\s\\p{Z}]");

    /** What the OEIS puts before a formula. */
    private static final Pattern LABEL = Pattern.compile("(?i)^(conjecture|empirical|recurrence):");

    private static final Map<String, String> SPELLINGS = Map.ofEntries(
            Map.entry("**", "^"),
            Map.entry("−", "-"),
            Map.entry("–", "-"),
            Map.entry("×", "*"),
            Map.entry("·", "*"),
            Map.entry("≤", "<="),
            Map.entry("≥", ">="),
            Map.entry("≠", "!="),
            Map.entry("<>", "!="),
            Map.entry("==", "="),
            Map.entry(":=", "="),
            Map.entry("ceil", "ceiling"));

    private final String text;
    private final List<String> written;
    private final List<String> plain;
    private int next;

    Tokens(String text) {
        this.text = text;
        this.written = TOKEN.matcher(LABEL.matcher(Signature.strip(text)).replaceFirst(""))
                .results()
                .map(MatchResult::group)
                .toList();
        this.plain = written.stream()
                .map(token -> token.toLowerCase(Locale.ROOT))
                .map(token -> SPELLINGS.getOrDefault(token, token))
                .toList();
    }

    /** The token at that distance from the next one, so that -1 is the last that was taken; "" beyond the ends. */
    String peek(int distance) {
        return next + distance >= 0 && next + distance < plain.size() ? plain.get(next + distance) : "";
    }

    /** The next token as the user wrote it. */
    String nextAsWritten() {
        return written.get(next);
    }

    boolean isAtEnd() {
        return next == plain.size();
    }

    boolean isNext(String... choices) {
        return List.of(choices).contains(peek(0));
    }

    String take() {
        return plain.get(next++);
    }

    /** Takes the next token only if it is one of these. */
    boolean takeIf(String... choices) {
        boolean there = isNext(choices);
        next += there ? 1 : 0;
        return there;
    }

    BadInputException refusal(String fault, String remedy) {
        return refusal(text, fault, remedy);
    }

    static BadInputException refusal(String text, String fault, String remedy) {
        return new BadInputException("Cannot use the formula '" + text + "': " + fault + ". " + remedy);
    }
}
