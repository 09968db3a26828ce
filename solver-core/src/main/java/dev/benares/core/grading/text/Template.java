package dev.benares.core.grading.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The statements that share a skeleton: the same tokens but for their numbers and names, which are its slots. */
public final class Template {
    public static final String NUMBER = "#";
    public static final String NAME = "@";
    /** Fewer statements may be alike by chance. */
    public static final int RECURRING = 3;

    private static final Set<String> NO_WORDS =
            Set.of(NUMBER, NAME, Statement.TO, Statement.LEFT_ARROW, Labels.FROM, "+");

    private final List<String> skeleton;
    private final List<Statement> rows = new ArrayList<>();

    /** The skeleton ends with its statements' setting. */
    Template(List<String> skeleton) {
        this.skeleton = skeleton;
    }

    public List<String> skeleton() {
        return skeleton.subList(0, skeleton.size() - 1);
    }

    public boolean has(String token) {
        return skeleton().contains(token);
    }

    public boolean startsWith(Template other) {
        return other.size() <= size() && skeleton.subList(0, other.size()).equals(other.skeleton());
    }

    public int size() {
        return skeleton.size() - 1;
    }

    public List<Statement> rows() {
        return rows;
    }

    public boolean recurs() {
        return rows.size() >= RECURRING;
    }

    /** Empty beyond its ends. */
    public String at(int index) {
        return index < 0 || index >= size() ? "" : skeleton.get(index);
    }

    public boolean isSlot(int index) {
        return at(index).equals(NUMBER) || at(index).equals(NAME);
    }

    public List<Integer> slots() {
        return where(this::isSlot);
    }

    public List<Integer> numbers() {
        return where(index -> at(index).equals(NUMBER));
    }

    public List<Integer> names() {
        return where(index -> at(index).equals(NAME));
    }

    private List<Integer> where(IntPredicate holds) {
        return IntStream.range(0, size()).filter(holds).boxed().toList();
    }

    public List<String> valuesOf(Statement row) {
        return slots().stream().map(row.tokens()::get).toList();
    }

    /** What it says beside its slots and labels. */
    public Set<String> words() {
        return skeleton().stream()
                .filter(token -> !NO_WORDS.contains(token) && !Labels.PIECES.contains(token))
                .collect(Collectors.toSet());
    }

    /** "3 disks" counts them, and names none. */
    public boolean countsPieces() {
        return numbers().stream()
                .anyMatch(slot -> at(slot + 1).endsWith("s")
                        && Labels.PIECES.contains(at(slot + 1).replaceFirst("s$", ""))
                        && share(row -> row.get(slot).equals("1")) < 1
                        && !at(slot + 3).equals("+"));
    }

    /** The share of the rows for which something holds. The first few hundred tell. */
    public double share(Predicate<List<String>> holds) {
        List<Statement> sample = rows.subList(0, Math.min(rows.size(), 256));
        return (double) sample.stream().map(Statement::tokens).filter(holds).count() / sample.size();
    }

    public boolean isConstant(int slot) {
        return recurs()
                && share(row -> row.get(slot).equals(rows.get(0).tokens().get(slot))) == 1;
    }

    /** A longer number is a year, or the digits of a whole position. */
    public boolean hasOnlySmallNumbers() {
        return share(row -> numbers().stream().allMatch(slot -> row.get(slot).length() <= 3)) == 1;
    }

    public boolean isNumbered() {
        return numbers().stream().anyMatch(this::isCounter);
    }

    /** Whether a slot of numbers mostly goes up by one, or always up. */
    public boolean isCounter(int slot) {
        int steps = Math.min(rows.size(), 256) - 1;
        IntToLongFunction value = row -> Statement.number(rows.get(row).tokens().get(slot));
        long rises = IntStream.range(0, steps)
                .filter(i -> value.applyAsLong(i + 1) > value.applyAsLong(i))
                .count();
        return rises > 0 && 4 * rises > 3L * steps;
    }

    /** Whether another is this one cut short, or with one token lost, added or changed. */
    public boolean isSpoiltAs(Template other) {
        int shorter = Math.min(size(), other.size());
        int head = (int) IntStream.range(0, shorter)
                .takeWhile(i -> at(i).equals(other.at(i)))
                .count();
        int tail = (int) IntStream.range(0, shorter - head)
                .takeWhile(i -> at(size() - 1 - i).equals(other.at(other.size() - 1 - i)))
                .count();
        return shorter > 1
                && (other.has(NUMBER) || other.has(NAME))
                && (head == other.size() || head + tail >= Math.max(size(), other.size()) - 1);
    }
}
