package dev.benares.core.puzzle.hanoi.grading;

import dev.benares.core.grading.Goal;
import dev.benares.core.grading.Grader;
import dev.benares.core.grading.Move;
import dev.benares.core.grading.Play;
import dev.benares.core.grading.Positions;
import dev.benares.core.grading.text.Labels;
import dev.benares.core.grading.text.Template;
import dev.benares.core.moves.BadInputException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Grades moves from peg to peg. */
public final class TowerGrader extends Grader {
    private static final Pattern NUMBER = Pattern.compile("\\d+");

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
    protected boolean learnsNames() {
        return true;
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

    /** Each peg's disks in brackets, after a label such as "A:", or between slashes. */
    @Override
    protected List<Positions> positions() {
        String label = "(?:(?:[Pp]eg|[Rr]od|[Tt]ower) ?\\w|\\b[A-H])\\W?[:=]";
        String peg = "(?:" + label + ")? ?\\[[\\d,\\s]{0,600}+]|" + label + "[\\d, ]*+";
        Pattern one = Pattern.compile(peg);
        return List.of(new Positions(
                Pattern.compile("(?<!]|] )(?:(?:" + peg + ")[^\\w\\[]{0,24}?){" + (pegs - 1) + "}(?:" + peg
                        + ")|(?<![\\d/ ])(?:[\\d ]{0,200}+(?<! )/){" + (pegs - 1) + "}[\\d ]*+"),
                text -> places(
                        text.contains("/") && !one.matcher(text).find()
                                ? List.of(text.split("/", -1))
                                : one.matcher(text)
                                        .results()
                                        .map(disks -> disks.group().replaceFirst(".*[:=]", ""))
                                        .toList()),
                goal.start(),
                (from, to, disks) -> disks.size() > 1
                        ? null
                        : "disk " + (disks.get(0) + 1) + " from " + nameOf(from.get(disks.get(0))) + " to "
                                + nameOf(to.get(disks.get(0)))));
    }

    private String nameOf(int peg) {
        return given.isEmpty() ? Character.toString('A' + peg) : given.get(peg);
    }

    private @Nullable List<Integer> places(List<String> onPegs) {
        List<List<String>> named = onPegs.stream()
                .map(peg ->
                        NUMBER.matcher(peg).results().map(MatchResult::group).toList())
                .toList();
        int disks = goal.puzzle().spec().size();
        int smallest = named.stream().anyMatch(peg -> peg.contains("0")) ? 0 : 1;
        List<Integer> places = IntStream.range(smallest, smallest + disks)
                .mapToObj(Integer::toString)
                .map(disk -> IntStream.range(0, named.size())
                        .filter(peg -> named.get(peg).contains(disk))
                        .findFirst()
                        .orElse(-1))
                .toList();
        return places.contains(-1) || named.stream().mapToInt(List::size).sum() != disks ? null : places;
    }
}
