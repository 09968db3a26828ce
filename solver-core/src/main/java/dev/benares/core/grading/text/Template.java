package dev.benares.core.grading.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The statements that share a skeleton: the same tokens but for their numbers and names, which are its slots. */
public final class Template {
    public static final String NUMBER = "#";
    public static final String NAME = "@";
    /** Fewer statements may be alike by chance. */
    public static final int RECURRING = 3;

    private final List<String> skeleton;
    private final List<Statement> rows = new ArrayList<>();

    /** The skeleton ends with its statements' setting. */
    Template(List<String> skeleton) {
        this.skeleton = skeleton;
    }

    public List<String> skeleton() {
        return skeleton.subList(0, skeleton.size() - 1);
    }

    public List<Statement> rows() {
        return rows;
    }

    public boolean recurs() {
        return rows.size() >= RECURRING;
    }

    /** Empty beyond its ends. */
    public String at(int index) {
        return index < 0 || index >= skeleton.size() - 1 ? "" : skeleton.get(index);
    }

    public boolean isSlot(int index) {
        return at(index).equals(NUMBER) || at(index).equals(NAME);
    }

    public List<Integer> slots(String kind) {
        return IntStream.range(0, skeleton.size() - 1)
                .filter(index -> at(index).equals(kind))
                .boxed()
                .toList();
    }

    /** What it says beside its slots and labels. */
    public Set<String> words() {
        return skeleton().stream()
                .filter(token -> !Set.of(NUMBER, NAME, Statement.TO, Statement.LEFT_ARROW, Labels.FROM, "+")
                                .contains(token)
                        && !Labels.PIECES.contains(token))
                .collect(Collectors.toSet());
    }

    /** "3 disks" counts them, and names none. */
    public boolean countsPieces() {
        return slots(NUMBER).stream()
                .anyMatch(slot -> at(slot + 1).endsWith("s")
                        && Labels.PIECES.contains(at(slot + 1).replaceFirst("s$", ""))
                        && share(row -> row.get(slot).equals("1")) < 1
                        && !at(slot + 3).equals("+"));
    }

    /** The share of the rows for which something holds. The first few hundred tell. */
    public double share(Predicate<List<String>> holds) {
        int sample = Math.min(rows.size(), 256);
        return (double) rows.stream()
                        .limit(sample)
                        .filter(row -> holds.test(row.tokens()))
                        .count()
                / sample;
    }

    public boolean isConstant(int slot) {
        return recurs()
                && share(row -> row.get(slot).equals(rows.get(0).tokens().get(slot))) == 1;
    }

    /** Whether its statements carry a number that always goes up. */
    public boolean isNumbered() {
        return slots(NUMBER).stream()
                .anyMatch(slot -> IntStream.range(1, rows.size())
                        .allMatch(i -> Statement.number(rows.get(i).tokens().get(slot))
                                > Statement.number(rows.get(i - 1).tokens().get(slot))));
    }

    /** Whether a slot of numbers mostly goes up by one, or always up. */
    public boolean isCounter(int slot) {
        long[] values = rows.stream()
                .limit(256)
                .mapToLong(row -> Statement.number(row.tokens().get(slot)))
                .toArray();
        long rises = IntStream.range(1, values.length)
                .filter(i -> values[i] > values[i - 1])
                .count();
        return rises > 0 && 4 * rises > 3L * (values.length - 1);
    }

    /** Whether another is this one cut short, or with one token lost, added or changed. */
    public boolean isSpoiltAs(Template other) {
        List<String> own = skeleton();
        List<String> theirs = other.skeleton();
        int shorter = Math.min(own.size(), theirs.size());
        int head = (int) IntStream.range(0, shorter)
                .takeWhile(i -> own.get(i).equals(theirs.get(i)))
                .count();
        int tail = (int) IntStream.range(0, shorter - head)
                .takeWhile(i -> at(own.size() - 1 - i).equals(other.at(theirs.size() - 1 - i)))
                .count();
        return shorter > 1
                && (theirs.contains(NUMBER) || theirs.contains(NAME))
                && (head == theirs.size() || head + tail >= Math.max(own.size(), theirs.size()) - 1);
    }
}
