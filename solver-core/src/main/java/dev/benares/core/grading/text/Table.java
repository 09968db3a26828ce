package dev.benares.core.grading.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Under a table's header, says each row as a sentence, and leaves out the columns that have nothing to do with moves. */
final class Table {
    private static final Pattern PLAIN = Pattern.compile("(?!\\p{Nd})[^\\[{]{1,999}+");
    private static final Pattern HINT = Pattern.compile("(?i)from|source|src|start|step|action|direction");
    private static final Pattern HEADING = Pattern.compile("\\W*([a-z]+)(?:[ _]([a-z]{2,}))?\\W*");
    private static final Pattern SPACED = Pattern.compile("(?i)^[a-z# ]{0,40}from +to\\b");
    /** A list in brackets, or after a label or three words, has commas and is no row. */
    private static final Pattern NO_ROW = Pattern.compile(" *[\\[({]|[^,\"]*\\p{L}: |(\\w+ ){2,9}\\w+, ");
    /** Prose has commas too. It is known by a final stop, a label, or a cell that is no heading of one or two words. */
    private static final Pattern SENTENCE =
            Pattern.compile("^(?=[^|;\\t]*, )(?:.*[.:?!] *$|(?:.*, )?\\w+ (?:\\w,|\\w+ \\w)|[^,]*: )");

    private static final List<String> LABELS = List.of("disk", "", Labels.FROM, "to");

    private char delimiter;
    private boolean begun;
    /** For each of the labels its column, or -1. Empty until there is a header. */
    private int[] columns = {};

    String rewritten(String line) {
        if (mayBeHeader(line) && isHeader(line)) {
            return "";
        }
        begun |= columns.length > 0 || (line.length() < 80 && line.indexOf(',') > 0 && line.indexOf(' ') < 0);
        if (columns.length == 0 || (delimiter == ',' && NO_ROW.matcher(line).lookingAt())) {
            return line;
        }
        List<String> cells = cells(line, delimiter);
        if (Arrays.stream(columns).anyMatch(column -> column >= cells.size())) {
            return line;
        }
        StringBuilder sentence = new StringBuilder();
        for (int label = 0; label < columns.length; label++) {
            String cell = columns[label] < 0 ? "" : cells.get(columns[label]);
            sentence.append(
                    cell.chars().anyMatch(Character::isLetterOrDigit) ? LABELS.get(label) + " " + cell + " " : "");
        }
        return sentence.isEmpty() && line.chars().anyMatch(Character::isLetterOrDigit) ? "?" : sentence.toString();
    }

    /** A quick look, since it is taken at every line. */
    private static boolean mayBeHeader(String line) {
        return PLAIN.matcher(line).matches()
                && (delimiterOf(line) == ' ' ? SPACED : HINT).matcher(line).find()
                && !SENTENCE.matcher(line).find();
    }

    private static char delimiterOf(String line) {
        return line.contains("|")
                ? '|'
                : line.contains("\t") ? '\t' : line.contains(";") ? ';' : line.contains(",") ? ',' : ' ';
    }

    private boolean isHeader(String line) {
        char sign = delimiterOf(line);
        List<String> words = cells(line.toLowerCase(Locale.ROOT), sign).stream()
                .map(HEADING::matcher)
                .map(cell ->
                        cell.matches() && (cell.group(2) == null || !Labels.isRole(cell.group(2))) ? cell.group(1) : "")
                .toList();
        int[] found = {
            first(words, Labels.PIECES),
            first(words, Set.of("action", "direction")),
            pegColumn(words, Labels.FROM, Labels.FIRST_PEG),
            pegColumn(words, "to", Labels.LAST_PEG)
        };
        boolean pegs = found[2] >= 0 && found[3] >= 0 && (sign != ' ' || found[3] == found[2] + 1);
        if (pegs || (sign != ' ' && found[0] >= 0 && (found[1] >= 0 || words.contains("step")))) {
            columns = pegs ? new int[] {found[0], -1, found[2], found[3]} : new int[] {found[0], found[1], -1, -1};
            delimiter = sign;
            return true;
        }
        return false;
    }

    /** "source,target" is a header only at the top: further down it is a move. */
    private int pegColumn(List<String> words, String label, Set<String> roles) {
        return words.contains(label) || begun || words.contains("left") ? words.indexOf(label) : first(words, roles);
    }

    private static int first(List<String> words, Set<String> wanted) {
        return words.stream().map(wanted::contains).toList().indexOf(true);
    }

    /** Quotes and brackets keep a cell together. */
    private static List<String> cells(String line, char delimiter) {
        List<String> cells = new ArrayList<>();
        int depth = 0;
        boolean quoted = false;
        for (int start = 0, i = 0; i <= line.length(); i++) {
            char sign = i < line.length() ? line.charAt(i) : delimiter;
            quoted ^= sign == '"';
            depth += quoted ? 0 : "[({".indexOf(sign) >= 0 ? 1 : "])}".indexOf(sign) >= 0 && depth > 0 ? -1 : 0;
            if (sign == delimiter && ((!quoted && depth <= 0) || i == line.length())) {
                if (delimiter != ' ' || i > start) {
                    cells.add(line.substring(start, i));
                }
                start = i + 1;
            }
        }
        return cells;
    }
}
