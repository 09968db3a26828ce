package dev.benares.runner.kind.moves;

import dev.benares.core.moves.BadInputException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Parses a formula as the OEIS writes one: {@code 2a(n-1)+1}, {@code n(n+1)/2}, {@code -2^-n}. */
final class FormulaParser {
    private final Deque<String> tokens;
    private final Function<String, BadInputException> refusal;
    private String previous = "";
    private boolean ambiguous;

    /** A number or n; a(operand); or an operator with two operands. */
    record Node(String word, List<Node> operands) {}

    /** In an {@code ambiguous} one, a product without its sign was read as if it had one: 1/2n as 1/2*n. */
    record Parsed(Node root, boolean ambiguous) {}

    private FormulaParser(String text, Function<String, BadInputException> refusal) {
        String plain = text.toLowerCase(Locale.ROOT)
                .replace('−', '-')
                .replace("**", "^")
                .replaceFirst("^\\s*a\\(n\\)\\s*=", "");
        this.tokens = Pattern.compile("\\d+|\\S")
                .matcher(plain)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toCollection(ArrayDeque::new));
        this.refusal = refusal;
    }

    /** {@code refusal} makes the error out of a clause that says what is wrong. */
    static Parsed parse(String text, Function<String, BadInputException> refusal) {
        FormulaParser parser = new FormulaParser(text, refusal);
        Node root = parser.sum();
        if (!parser.tokens.isEmpty()) {
            throw parser.unexpected();
        }
        return new Parsed(root, parser.ambiguous);
    }

    private Node sum() {
        Node sum = product();
        while (take("[-+]")) {
            sum = new Node(previous, List.of(sum, product()));
        }
        return sum;
    }

    private Node product() {
        Node product = signed();
        Node last = product;
        for (boolean divided = false; true; ) {
            boolean written = take("[*/%]");
            if (!written && !isNext(previous.equals("n") ? "[(a]" : "[(an]")) {
                return product;
            }
            // 2^n(n+1) is the usual way to write a product. Only after a bare number may n belong to the exponent.
            ambiguous |= !written && (divided || (last.word().equals("^") && previous.matches("\\d+") && isNext("n")));
            String operator = written ? previous : "*";
            divided = !operator.equals("*");
            last = signed();
            product = new Node(operator, List.of(product, last));
        }
    }

    private Node signed() {
        if (take("[-+]")) {
            return new Node(previous, List.of(new Node("0", List.of()), signed()));
        }
        Node base = atom();
        return take("\\^") ? new Node("^", List.of(base, signed())) : base;
    }

    private Node atom() {
        if (take("\\d+|n")) {
            return new Node(previous, List.of());
        }
        boolean earlier = take("a");
        expect("\\(");
        Node inside = sum();
        expect("\\)");
        return earlier ? new Node("a", List.of(inside)) : inside;
    }

    private boolean isNext(String pattern) {
        return !tokens.isEmpty() && tokens.element().matches(pattern);
    }

    private boolean take(String pattern) {
        boolean there = isNext(pattern);
        previous = there ? tokens.remove() : previous;
        return there;
    }

    private void expect(String pattern) {
        if (!take(pattern)) {
            throw unexpected();
        }
    }

    private BadInputException unexpected() {
        return refusal.apply(tokens.isEmpty() ? "it ends too soon" : "'" + tokens.element() + "' is out of place");
    }
}
