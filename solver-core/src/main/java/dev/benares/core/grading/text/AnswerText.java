package dev.benares.core.grading.text;

import dev.benares.core.moves.BadInputException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A text in which all that cannot be the answer is blanked: reasoning, source code, and what lies outside the writer's marks.
 * Lines keep their numbers.
 *
 * @param blocks the fenced blocks and the lists {@code moves = [...]} that are left, in order
 */
public record AnswerText(String text, List<Block> blocks) {
    private static final String THINK = "(?:think|thinking|thought|reasoning|scratchpad)>";
    private static final Pattern REASONING = Pattern.compile(
            "(?is)<" + THINK + ".*?(?:</" + THINK + "|(?=<answer>(?:(?!</?answer>).)*+</answer>\\s*\\z)|\\z)|\\A(?:(?!<"
                    + THINK + "|</" + THINK + ").)*+</" + THINK);
    private static final Pattern ELEMENT = Pattern.compile(
            "(?ism)<answer>(?!\\W*</answer>)((?:(?!</?answer>).)*+)</answer>|^[^\\w\\n<]*+<answer>((?:(?!</?answer>).)*+)(?:</answer>)?\\s*\\z");
    private static final Pattern FENCE = Pattern.compile("(?sm)(?:```|^~~~)(?:[\\w+#-]* *$)?(.*?)(?:```|^~~~|\\z)");
    private static final Pattern LIST = Pattern.compile("(?i)\\bmoves[*\"`]* *=\\s*(?=\\[)");

    /** A line that opens a function or a loop, with the lines indented under it; or one that prints or imports. */
    private static final Pattern CODE = Pattern.compile(
            "(?m)^( *)(?:(?:def|function|func|fn|sub|void|int|static|public|for|while|if)"
                    + "\\b.*(?:\\) *:|[)>\\w] *\\{| in .*:) *$(?:\\R++\\1[ \\t}].*)*+|(?:print\\w*\\(|import \\w|#include|\\(defu?n).*)");

    /** A part of the text. */
    public record Block(int from, int to, boolean fenced) {}

    public static AnswerText of(String whole, @Nullable Pattern given) {
        String text = given == null ? whole : matched(whole, given);
        if (given == null && text.indexOf('<') >= 0) {
            String said = without(REASONING, text);
            text = last(ELEMENT, said).map(element -> only(said, element)).orElse(said);
        }
        StringBuilder kept = new StringBuilder(text);
        List<Block> blocks = new ArrayList<>(lists(text));
        for (Matcher fence = FENCE.matcher(text); fence.find(); ) {
            Block block = new Block(fence.start(1), fence.end(1), true);
            List<Block> inside = blocks.stream()
                    .filter(list -> list.from >= block.from && list.from < block.to)
                    .toList();
            boolean code = CODE.matcher(fence.group(1)).find();
            blank(blank(kept, fence.start(), block.from), code ? block.from : block.to, fence.end());
            if (code) {
                // A list that a program is given may still be the answer, but it is not marked as that.
                inside.forEach(list -> kept.replace(list.from, list.to, whole.substring(list.from, list.to)));
                blocks.removeAll(inside);
            } else if (inside.isEmpty() && block.to < fence.end()) {
                blocks.add(block);
            }
        }
        blocks.sort(Comparator.comparingInt(Block::from));
        return new AnswerText(without(CODE, kept.toString()), blocks);
    }

    private static String matched(String text, Pattern given) {
        return last(given, text)
                .or(() -> last(Pattern.compile(given.pattern(), Pattern.DOTALL), text))
                .map(match -> only(text, match))
                .orElseThrow(() -> new BadInputException(
                        "--answer-pattern '" + given + "' finds nothing. Mend the one or the other."));
    }

    private static Optional<Block> last(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(match -> {
                    IntStream groups = IntStream.rangeClosed(1, match.groupCount());
                    int group = groups.filter(i -> match.start(i) >= 0).min().orElse(0);
                    return new Block(match.start(group), match.end(group), false);
                })
                .filter(block -> block.to > block.from)
                .reduce((earlier, later) -> later);
    }

    /** A list runs to the bracket that closes it, or else to the end. */
    private static List<Block> lists(String text) {
        List<Block> lists = new ArrayList<>();
        Matcher list = LIST.matcher(text);
        for (int end = 0; list.find(end); lists.add(new Block(list.end(), end, false))) {
            end = list.end() + 1;
            for (int depth = 1; depth > 0 && end < text.length(); end++) {
                depth += text.charAt(end) == '[' ? 1 : text.charAt(end) == ']' ? -1 : 0;
            }
        }
        return lists;
    }

    /** The text with all but one block blanked. */
    public static String only(String text, Block block) {
        return blank(blank(new StringBuilder(text), 0, block.from), block.to, text.length())
                .toString();
    }

    private static String without(Pattern pattern, String text) {
        StringBuilder kept = new StringBuilder(text);
        pattern.matcher(text).results().forEach(match -> blank(kept, match.start(), match.end()));
        return kept.toString();
    }

    public static StringBuilder blank(StringBuilder text, int from, int to) {
        IntStream.range(from, to)
                .filter(i -> text.charAt(i) != '\n' && text.charAt(i) != '\r')
                .forEach(i -> text.setCharAt(i, ' '));
        return text;
    }
}
