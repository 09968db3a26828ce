package dev.benares.core.grading.text;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.Reader;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cuts text into statements. A statement is a line, its comment, an innermost pair of brackets, or one of several moves on a line. */
public final class Statements {
    private static final int MOST_TOKENS = 32;
    private static final String PLAIN_SIGNS = ":.\"'`#*|=-_!/\\$–—“”‘’•\u00A0\u200B\u001A：、。，";
    private static final String ARROWS = ">→⟶⇒➔➜➡";
    private static final Pattern ASIDE = Pattern.compile(".[^\\[({\\])},]*+[\\])]");
    private static final List<String> ARROW_WORDS = List.of("to", "onto", "into");
    private static final Pattern QUOTED_PHRASE = Pattern.compile("(['\"])\\w[^'\" ]* [^'\" ]+ [^'\"]+\\1$");
    private static final List<String> CHARACTERS =
            IntStream.range(0, 128).mapToObj(Character::toString).toList();

    private final Predicate<String> isAction;
    private final Consumer<Statement> sink;
    private final Table table = new Table();
    private final StringBuilder openers = new StringBuilder();
    private List<String> tokens = new ArrayList<>();
    private Statement.@Nullable Brackets list;
    private String text = "";
    private String firstText = "";
    private long line;
    private long firstLine;
    private long index;
    private boolean comment;
    private boolean position;
    private boolean led;
    /** Where the next move would begin, if the statement turns out to have two. */
    private int lastComma;

    private Statements(Predicate<String> isAction, Consumer<Statement> sink) {
        this.isAction = isAction;
        this.sink = sink;
    }

    /** {@code prepared} may respell each line first. */
    public static void read(
            Reader in,
            @Nullable MovePattern pattern,
            UnaryOperator<String> prepared,
            Predicate<String> isAction,
            Consumer<Statement> sink)
            throws IOException {
        Statements statements = new Statements(isAction, sink);
        Lines lines = new Lines(in);
        for (String piece = lines.next(); piece != null; piece = lines.next()) {
            statements.text = piece;
            statements.line = lines.number();
            String plain = pattern == null ? statements.table.rewritten(piece) : piece;
            List<List<String>> matched = pattern == null ? List.of() : pattern.movesIn(plain, prepared);
            for (List<String> move : matched) {
                sink.accept(
                        new Statement(++statements.index, lines.number(), piece, move, Statement.MATCHED, null, false));
            }
            statements.scan(matched.isEmpty() ? prepared.apply(plain) : "");
            if (lines.isWhole()) {
                statements.endLine();
            }
        }
        // An entry that the end of the text cuts off is no move.
        if (statements.openers.length() < 2 && statements.opener() != '{' && statements.opener() != '(') {
            statements.flush();
        }
    }

    private void scan(String piece) {
        position = piece.contains("[]");
        // A bracket that prose has left open ends where code begins.
        if (piece.contains("```") || (piece.contains("= [") && !piece.contains("]") && opener() != '{')) {
            flush();
            openers.setLength(0);
        }
        for (int at = 0; at < piece.length(); ) {
            char next = piece.charAt(at);
            at = next == ' '
                    ? at + 1
                    : Character.isDigit(next)
                            ? readNumber(piece, at)
                            : Character.isLetter(next) ? readWord(piece, at) : readSign(piece, at);
        }
    }

    private void endLine() {
        boolean worded =
                opener() != ' ' && tokens.stream().anyMatch(token -> token.length() > 1 && !Statement.isNumber(token));
        // A bracket that a sentence leaves open ends with its line.
        boolean stray = worded && (opener() == '(' || (led && openers.length() == 1 && !text.matches(".*[,\"'] *")));
        if (comment || stray || opener() == ' ' || (worded && opener() != '{')) {
            flush();
            openers.setLength(openers.length() - (stray && !comment ? 1 : 0));
        }
        comment = false;
        led = false;
    }

    private int readSign(String piece, int at) {
        char sign = piece.charAt(at);
        if ("[({".indexOf(sign) >= 0) {
            open(piece, at);
        } else if ("])}".indexOf(sign) >= 0) {
            close("[({".charAt("])}".indexOf(sign)));
        } else if (sign == ',' || sign == ';' || piece.startsWith(". ", at)) {
            if (opener() != '{' && (endsLikeAnAction() || endsAQuotedEntry(piece, at))) {
                flush();
            }
            lastComma = lastComma > tokens.indexOf(Statement.TO) + 1 ? lastComma : tokens.size();
            comment |= sign == ';' && at == 0;
        } else if (!comment && beginsAComment(piece, at)) {
            flush();
            comment = true;
        } else {
            return readMark(piece, at);
        }
        return at + 1;
    }

    private boolean beginsAComment(String piece, int at) {
        return piece.startsWith("//", at)
                || (piece.startsWith("# ", at)
                        && (tokens.isEmpty() || !Labels.PIECES.contains(tokens.get(tokens.size() - 1))));
    }

    private boolean endsAQuotedEntry(String piece, int at) {
        return opener() == '['
                && tokens.size() > 2
                && QUOTED_PHRASE.matcher(piece).region(Math.max(0, at - 80), at).find();
    }

    /** As "ring 2 off" does, before a comma. */
    private boolean endsLikeAnAction() {
        int size = tokens.size();
        return size > 1 && Statement.isNumber(tokens.get(size - 2)) && isAction.test(tokens.get(size - 1));
    }

    private int readMark(String piece, int at) {
        char sign = piece.charAt(at);
        if (ARROWS.indexOf(sign) >= 0) {
            // At the start of a line it is a prompt or a bullet.
            if (!tokens.isEmpty()) {
                connect();
            }
        } else if ("<←⟵⇐".indexOf(sign) >= 0) {
            add(Statement.LEFT_ARROW);
        } else if (opener() == '['
                && (piece.startsWith("...", at) || piece.startsWith(", -", at - 2) || piece.startsWith(",-", at - 1))) {
            add("…");
        } else if (!Character.isWhitespace(sign) && PLAIN_SIGNS.indexOf(sign) < 0 && (sign < '─' || sign > '╿')) {
            add(sign == '&' ? "+" : String.valueOf(sign));
        }
        return at + 1;
    }

    /** In the middle of a line, brackets with no list in them are only an aside: "A -> C (disk 1)". */
    private void open(String piece, int at) {
        boolean aside = !tokens.isEmpty()
                && ASIDE.matcher(piece).region(at, piece.length()).lookingAt();
        if (!comment && !aside && openers.length() < MOST_TOKENS) {
            led |= openers.isEmpty() && !tokens.isEmpty();
            flush();
            list = openers.isEmpty() ? new Statement.Brackets() : list;
            openers.append(piece.charAt(at));
        }
    }

    private void close(char bracket) {
        if (!comment && opener() == bracket) {
            flush();
            openers.setLength(openers.length() - 1);
            requireNonNull(list).closed = openers.isEmpty();
        }
    }

    private char opener() {
        return openers.isEmpty() ? ' ' : openers.charAt(openers.length() - 1);
    }

    private int readNumber(String piece, int at) {
        int end = endOfDigits(piece, at);
        int fraction = piece.startsWith(".", end) ? endOfDigits(piece, end + 1) : end;
        boolean whole = fraction <= end + 1
                || piece.substring(end + 1, fraction).replace("0", "").isEmpty();
        String digits =
                end == at + 1 ? CHARACTERS.get('0' + Character.digit(piece.charAt(at), 10)) : piece.substring(at, end);
        add(!whole ? "%" : Statement.isNumber(digits) ? digits : new BigInteger(digits).toString());
        return fraction > end + 1 ? fraction : end;
    }

    private static int endOfDigits(String piece, int at) {
        int end = at;
        while (end < piece.length() && Character.isDigit(piece.charAt(end))) {
            end++;
        }
        return end;
    }

    /** Scripts that have no spaces are parted from the Latin letters among them. */
    private int readWord(String piece, int at) {
        int end = at + 1;
        while (end < piece.length()
                && Character.isLetter(piece.charAt(end))
                && (piece.charAt(end) >= '\u2E80') == (piece.charAt(at) >= '\u2E80')) {
            end++;
        }
        String word = piece.substring(at, end);
        String lower = word.toLowerCase(Locale.ROOT);
        if (word.length() == 1) {
            // The d of d1 is no peg.
            add(endOfDigits(piece, end) > end ? lower + "'" : word);
        } else if (word.length() == 2 && isPairOfPegs(word, piece)) {
            add(word.substring(0, 1));
            connect();
            add(word.substring(1));
        } else if (ARROW_WORDS.contains(lower)) {
            connect();
        } else {
            add(lower.equals("and") ? "+" : lower);
        }
        return end;
    }

    private static boolean isPairOfPegs(String word, String piece) {
        return word.chars().allMatch(letter -> letter >= 'A' && letter <= 'H')
                || (word.chars().allMatch(letter -> letter >= 'a' && letter <= 'h') && !piece.matches(".*\\p{L}{3}.*"));
    }

    /** A second arrow belongs to a second move, which begins at the comma, or else after the first one's end. */
    private void connect() {
        int first = tokens.indexOf(Statement.TO);
        if (first >= 0 && first == tokens.size() - 1) {
            return;
        } else if (first >= 0 && opener() != '{') {
            int cut = first + 2;
            while (cut < tokens.size()
                    && tokens.get(cut - 1).length() > 1
                    && !Labels.isRole(tokens.get(cut - 1))
                    && !Statement.isNumber(tokens.get(cut - 1))) {
                cut++;
            }
            List<String> rest = tokens.subList(lastComma > first + 1 ? lastComma : cut, tokens.size());
            List<String> next = List.copyOf(rest);
            rest.clear();
            flush();
            next.forEach(this::add);
        }
        add(Statement.TO);
    }

    private void add(String token) {
        if (tokens.size() == MOST_TOKENS) {
            flush();
        }
        if (tokens.isEmpty()) {
            firstLine = line;
            firstText = text;
        }
        tokens.add(token);
    }

    private void flush() {
        // Beside an empty pair of brackets, numbers in brackets are the disks of a peg.
        boolean disks = position && opener() == '[' && tokens.stream().allMatch(Statement::isNumber);
        // A line of a drawn grid, "+---+", says nothing.
        if (!disks && Collections.frequency(tokens, "+") < tokens.size()) {
            index += comment ? 0 : 1;
            String setting =
                    comment ? "#" : led && openers.length() == 1 ? "after " + opener() : CHARACTERS.get(opener());
            boolean listed = openers.length() > 1 || (opener() == '[' && tokens.contains("…"));
            sink.accept(new Statement(index, firstLine, firstText, tokens, setting, listed ? list : null, comment));
        }
        tokens = tokens.isEmpty() ? tokens : new ArrayList<>();
        lastComma = 0;
    }
}
