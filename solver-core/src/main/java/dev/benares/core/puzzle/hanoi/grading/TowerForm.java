package dev.benares.core.puzzle.hanoi.grading;

import dev.benares.core.grading.Move;
import dev.benares.core.grading.text.Labels;
import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which slots of a template are the pegs and the disk; -1 for a disk that is not named.
 *
 * @param guessed whether only the values say which slots are the pegs
 */
record TowerForm(Template template, Move.Mark mark, int from, int to, int disk, boolean guessed) implements Move.Form {
    /** Before the number of a disk that stands for the peg it is on, as in a planner's (move d1 d2 peg3). */
    static final String ON_DISK = "^";
    /** Without a word such as "from", a larger number is a date or a time rather than a peg. */
    private static final int LARGEST_BARE_PEG = 9;

    /** A step, a disk and two pegs. */
    private static final int MOST_VALUES = 4;

    static @Nullable TowerForm of(Template template, int pegs, int disks) {
        if (template.countsPieces() || template.has("…")) {
            return null;
        }
        List<Integer> numbers = template.numbers();
        if (isPlanStep(template)) {
            int last = numbers.size() - 1;
            return new TowerForm(
                    template, Move.Mark.MARKED, numbers.get(last - 1), numbers.get(last), numbers.get(last - 2), false);
        }
        TowerForm form = labelled(template);
        if (form == null && !template.has(Statement.TO) && !template.has(Labels.FROM)) {
            form = named(template);
            form = form == null ? numbered(template, pegs) : form;
        }
        return form == null
                ? null
                : new TowerForm(template, form.mark, form.from, form.to, form.diskSlot(disks), form.guessed);
    }

    /** Three things at the end, each a word and a number, the first of them a disk and another too. */
    private static boolean isPlanStep(Template template) {
        List<Integer> numbers = template.numbers();
        int first = numbers.size() < 3 ? 0 : numbers.get(numbers.size() - 3);
        String disk = template.at(first - 1);
        return first > 1
                && numbers.get(numbers.size() - 1) == first + 4
                && disk.matches("d\\S*")
                && !template.isSlot(first + 1)
                && !template.isSlot(first + 3)
                && (template.at(first + 1).equals(disk)
                        || template.at(first + 3).equals(disk)
                        || (template.at(first + 1).equals(template.at(first + 3)) && disk.endsWith("'")));
    }

    private static @Nullable TowerForm labelled(Template template) {
        List<String> skeleton = template.skeleton();
        int arrow = Math.max(skeleton.indexOf(Statement.TO), skeleton.indexOf(Statement.LEFT_ARROW));
        int label = skeleton.indexOf(Labels.FROM);
        if (arrow < 0) {
            // As in {"source": "A", "target": "C"}.
            label = roleAt(template, Labels.FIRST_PEG);
            arrow = roleAt(template, Labels.LAST_PEG);
        }
        int to = arrow < 0 ? -1 : nearest(template, arrow, 1);
        int from = label >= 0 ? nearest(template, label, 1) : nearest(template, arrow, -1);
        if (to < 0
                || from < 0
                || from == to
                || !template.at(from).equals(template.at(to))
                || Labels.PIECES.contains(template.at(from - 1))) {
            return null;
        }
        boolean backwards = template.at(arrow).equals(Statement.LEFT_ARROW);
        return new TowerForm(template, Move.Mark.MARKED, backwards ? to : from, backwards ? from : to, -1, false);
    }

    private static int roleAt(Template template, Set<String> roles) {
        return template.names().stream()
                .filter(slot -> isTitle(template, slot) && template.share(row -> roles.contains(row.get(slot))) == 1)
                .findFirst()
                .orElse(-1);
    }

    /** In "from source A" the role is only a title for the peg. */
    private static boolean isTitle(Template template, int slot) {
        int next = template.isSlot(slot + 1) ? slot + 1 : slot + 2;
        return template.isSlot(next)
                && !Labels.PIECES.contains(template.at(next - 1))
                && !template.at(next - 1).equals(Statement.TO)
                && template.share(row ->
                                Labels.isRole(row.get(slot)) && row.get(next).length() == 1)
                        == 1
                && (template.at(next).equals(Template.NAME)
                        || (template.numbers().size() > 1 && !template.recurs())
                        || template.isConstant(slot));
    }

    private static int nearest(Template template, int label, int way) {
        for (int at = label + way;
                !template.at(at).isEmpty() && !template.at(at).equals(Statement.TO);
                at += way) {
            if (template.isSlot(at) && !isTitle(template, at)) {
                return at;
            }
        }
        return -1;
    }

    /** Among more names than two, small letters and constants are words of the language. */
    private static @Nullable TowerForm named(Template template) {
        List<Integer> slots = template.names();
        List<Integer> capitals = slots.stream()
                .filter(slot -> template.share(row -> row.get(slot).matches("\\p{Lu}")) == 1)
                .toList();
        List<Integer> names = capitals.size() >= 2 ? capitals : slots;
        List<Integer> varying =
                names.stream().filter(slot -> !template.isConstant(slot)).toList();
        List<Integer> pegs = names.size() == 2 ? names : varying;
        if (pegs.size() != 2 || (varying.isEmpty() && template.size() > 2)) {
            return null;
        }
        boolean apart = template.skeleton().subList(pegs.get(0), pegs.get(1)).contains(Template.NUMBER);
        boolean small =
                capitals.size() < 2 && !template.recurs() && template.numbers().size() >= 2;
        Move.Mark mark = apart ? Move.Mark.BARE : Move.Mark.MARKED;
        return small ? null : new TowerForm(template, mark, pegs.get(0), pegs.get(1), -1, false);
    }

    /** The last two numbers, unless they are often no move and another pair is. */
    private static @Nullable TowerForm numbered(Template template, int pegs) {
        List<Integer> slots = template.numbers();
        IntToDoubleFunction misfits = i -> template.share(
                row -> row.get(slots.get(i)).equals(row.get(slots.get(i + 1))) || larger(row, slots, i) > pegs);
        int usual = slots.size() - 2;
        double often = usual < 0 || !template.recurs() ? 0 : misfits.applyAsDouble(usual);
        int first = IntStream.range(0, often < 0.25 ? 0 : usual)
                .filter(i -> misfits.applyAsDouble(i) == 0)
                .max()
                .orElse(usual);
        if (first >= 0
                && (template.recurs() || slots.size() <= MOST_VALUES)
                && template.share(row -> larger(row, slots, first) <= LARGEST_BARE_PEG) > 0.5
                && !Labels.PIECES.contains(template.at(slots.get(first) - 1))) {
            boolean guessed = first != usual
                    || often >= Math.max(0.25, 1.5 / template.rows().size());
            return bare(template, slots.get(first), slots.get(first + 1), guessed);
        }
        boolean packed = slots.size() == template.size()
                && template.share(row -> row.stream().allMatch(token -> token.length() == 2)) > 0.5;
        return packed ? new TowerForm(template, Move.Mark.WEAK, -1, -1, -1, false) : null;
    }

    private static TowerForm bare(Template template, int from, int to, boolean guessed) {
        Statement first = template.rows().get(0);
        // The numbers may be several moves run together; or positions, of which each names the same disks.
        boolean several =
                template.numbers().size() > (template.rows().size() == 1 && first.list() == null ? 2 : MOST_VALUES);
        List<String> disks = first.tokens().subList(template.isNumbered() ? 1 : 0, template.size());
        boolean positions = template.recurs()
                && Set.copyOf(disks).size() == disks.size()
                && template.share(row -> row.containsAll(disks)) == 1;
        // As in "A: 3 2 1", a capital among numbers heads a peg's disks.
        boolean pegsDisks =
                template.words().isEmpty() && template.share(row -> row.get(0).matches("[A-H]")) == 1;
        Move.Mark mark = pegsDisks ? Move.Mark.WEAK : Move.Mark.BARE;
        return new TowerForm(template, mark, from, to, -1, guessed || several || positions);
    }

    private static long larger(List<String> row, List<Integer> slots, int first) {
        return Math.max(Statement.number(row.get(slots.get(first))), Statement.number(row.get(slots.get(first + 1))));
    }

    /** The number that is labelled so; else the one nearest to the pegs that could be a disk's. */
    private int diskSlot(int disks) {
        List<Integer> others = template.numbers().stream()
                .filter(slot -> slot != from && slot != to && from >= 0)
                .toList();
        Optional<Integer> labelled = others.stream().filter(this::hasLabel).findFirst();
        return labelled.orElseGet(() -> others.stream()
                .filter(slot -> template.share(row -> row.get(slot).equals(row.get(from))) < 1 || slot < from)
                .filter(slot -> template.share(row -> row.get(slot).equals(row.get(to))) < 1 || slot < from)
                .filter(slot -> isBareDisk(slot, others) || couldBeDisk(slot, disks))
                .min(Comparator.comparingInt(slot -> slot < from ? from - slot : slot))
                .orElse(-1));
    }

    /** As in "2 A C", or "7, 2, A, C" with the move's number first. */
    private boolean isBareDisk(int slot, List<Integer> others) {
        return template.words().isEmpty()
                && (others.size() == 1 || (others.size() == 2 && slot == others.get(1) && slot < from));
    }

    private boolean couldBeDisk(int slot, int disks) {
        return (template.rows().size() > 1 || template.words().isEmpty())
                && !template.isCounter(slot)
                && !template.isConstant(slot)
                && template.share(row -> Statement.number(row.get(slot)) <= disks) > 0.5;
    }

    /** As in "disk 3" or "disk number 3". */
    private boolean hasLabel(int slot) {
        return Labels.PIECES.contains(template.at(slot - 1))
                || (Labels.PIECES.contains(template.at(slot - 2)) && !template.isSlot(slot - 1));
    }

    /** A value that is no peg, disk or step may mean that the pegs are other values. */
    @Override
    public boolean isCertain() {
        IntPredicate known = slot -> slot == from
                || slot == to
                || (slot < from - 1 && template.words().size() > 1);
        return !guessed
                && (mark == Move.Mark.MARKED || template.names().stream().allMatch(known::test));
    }

    boolean namesDisk() {
        return hasLabel(disk)
                || template.at(disk - 1).endsWith("'")
                || (disk == 1 && template.at(0).equals(Template.NUMBER));
    }

    @Override
    public List<Move> read(Statement statement) {
        List<String> row = statement.tokens();
        if (from < 0) {
            return row.stream()
                    .filter(pair -> pair.length() == 2)
                    .map(pair -> new Move(statement, this, pair.substring(0, 1), pair.substring(1), ""))
                    .toList();
        }
        return List.of(new Move(statement, this, place(row, from), place(row, to), disk < 0 ? "" : row.get(disk)));
    }

    private String place(List<String> row, int slot) {
        boolean planned = disk > 1 && from == disk + 2 && to == disk + 4;
        return planned && template.at(slot - 1).equals(template.at(disk - 1)) ? ON_DISK + row.get(slot) : row.get(slot);
    }
}
