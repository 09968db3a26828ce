package dev.benares.core.puzzle.hanoi.grading;

import dev.benares.core.grading.Goal;
import dev.benares.core.grading.Grader;
import dev.benares.core.grading.Move;
import dev.benares.core.grading.Play;
import dev.benares.core.grading.Positions;
import dev.benares.core.grading.text.Labels;
import dev.benares.core.grading.text.Statement;
import dev.benares.core.grading.text.Template;
import dev.benares.core.moves.BadInputException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Grades moves from peg to peg. */
public final class TowerGrader extends Grader {
    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final String LABEL = "(?:(?:[Pp]eg|[Rr]od|[Tt]ower) ?\\w|\\b[A-H])\\W?[:=]";

    private final Goal goal;
    private final int pegs;
    private final @Nullable Integer pegsFrom;
    private final List<String> given;

    /** The given names as one token each. */
    private final List<String> names;

    private final Pattern longNames;

    /**
     * Makes a grader for one file.
     *
     * @param pegsFrom the number of the first peg, or null to find it out
     * @param given the pegs' names from the first to the last, or none to find them out
     */
    public TowerGrader(Goal goal, @Nullable Integer pegsFrom, List<String> given) {
        this.goal = goal;
        this.pegs = goal.puzzle().spec().pegs();
        this.pegsFrom = pegsFrom;
        this.given = given.stream().map(TowerGrader::plain).toList();
        if (!given.isEmpty()
                && (given.size() != pegs || Set.copyOf(this.given).size() != pegs || this.given.contains(""))) {
            throw new BadInputException("'" + String.join(",", given) + "' does not name " + pegs
                    + " different pegs. Give each once, from the first to the last, as in --peg-names X,Y,Z.");
        }
        this.names = this.given.stream()
                .map(name -> name.matches("\\p{L}|\\d+") ? name : "named" + (char) ('a' + this.given.indexOf(name)))
                .toList();
        this.longNames = Pattern.compile(this.given.stream()
                .filter(name -> !names.contains(name))
                .sorted(Comparator.comparingInt(name -> -name.length()))
                .map(name -> name.chars()
                        .mapToObj(letter -> Pattern.quote(Character.toString(letter)))
                        .collect(Collectors.joining("[ _-]?")))
                .collect(Collectors.joining("|", "(?iu)(?<![\\p{Alnum}])(?:", ")(?![\\p{Alnum}])")));
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
    }

    @Override
    protected String prepared(String line) {
        return names.equals(given)
                ? line
                : longNames.matcher(line).replaceAll(name -> " " + names.get(given.indexOf(plain(name.group()))) + " ");
    }

    @Override
    protected boolean isName(String word) {
        return names.contains(word)
                || (word.length() == 1
                        ? Character.isLowerCase(word.charAt(0)) || Character.isUpperCase(word.charAt(0))
                        : Labels.isRole(word));
    }

    @Override
    protected Move.@Nullable Form formOf(Template template) {
        return TowerForm.of(template, pegs, goal.puzzle().spec().size());
    }

    @Override
    protected Play play(List<Move> moves) {
        return new TowerPlay(goal, new PegNames(moves, pegs, names, given), pegsFrom);
    }

    @Override
    protected long fewest() {
        return goal.fewest();
    }

    @Override
    protected String usualPattern() {
        return "Move disk {disk} from {from} to {to}";
    }

    @Override
    protected List<String> layouts() {
        return List.of("ft", "tf", "pt", "tp", "pft", "ptf", "fpt", "ftp", "tfp");
    }

    /** Each peg's disks in brackets, after a label such as "A:", or between slashes. */
    @Override
    protected List<Positions> positions() {
        return List.of(positions("\\[", "\\]"), positions("\\{", "\\}"), positions("\\(", "\\)"));
    }

    private Positions positions(String open, String close) {
        String peg = "(?:" + LABEL + ")? ?" + open + "[\\d,\\s]{0,600}+" + close + "|" + LABEL + "[\\d, ]*+";
        String others = "{" + (pegs - 1) + "}";
        String apart = "(?<!" + close + " ?)(?:(?:" + peg + ")[^\\w" + open + "]{0,24}?)" + others + "(?:" + peg + ")";
        Pattern one = Pattern.compile(peg);
        return new Positions(
                Pattern.compile(apart + "|(?<![\\d/ ])(?:[\\d ]{0,200}+(?<! )/)" + others + "[\\d ]*+"),
                text -> places(stacks(text, one)),
                text -> stacks(text, one).stream().flatMap(TowerGrader::orders).toList(),
                goal.start(),
                (from, to, disks) -> disks.size() > 1 ? null : move(disks.get(0), from, to));
    }

    private String move(int disk, List<Integer> from, List<Integer> to) {
        IntFunction<String> name = peg -> given.isEmpty() ? Character.toString('A' + peg) : given.get(peg);
        return "disk " + (disk + 1) + " from " + name.apply(from.get(disk)) + " to " + name.apply(to.get(disk));
    }

    /** The disks of each peg, as they are written. */
    private static List<List<Long>> stacks(String position, Pattern onePeg) {
        List<String> found =
                onePeg.matcher(position).results().map(MatchResult::group).toList();
        return (found.isEmpty() ? List.of(position.split("/", -1)) : found)
                .stream()
                        .map(peg ->
                                NUMBER.matcher(peg.replaceFirst(".*[:=]", "")).results())
                        .map(disks -> disks.map(disk -> Statement.number(disk.group()))
                                .toList())
                        .toList();
    }

    private static Stream<Boolean> orders(List<Long> stack) {
        return IntStream.range(1, stack.size()).mapToObj(i -> stack.get(i - 1) > stack.get(i));
    }

    private @Nullable List<Integer> places(List<List<Long>> stacks) {
        SortedMap<Long, Integer> pegOf = new TreeMap<>();
        IntStream.range(0, stacks.size()).forEach(peg -> stacks.get(peg).forEach(disk -> pegOf.put(disk, peg)));
        int disks = goal.puzzle().spec().size();
        boolean eachOnce =
                pegOf.size() == disks && stacks.stream().mapToInt(List::size).sum() == disks;
        boolean inARun = eachOnce && disks > 0 && pegOf.firstKey() <= 1 && pegOf.lastKey() - pegOf.firstKey() < disks;
        return inARun ? List.copyOf(pegOf.values()) : null;
    }
}
