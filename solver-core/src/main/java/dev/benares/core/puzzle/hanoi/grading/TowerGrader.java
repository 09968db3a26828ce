package dev.benares.core.puzzle.hanoi.grading;

import dev.benares.core.grading.Goal;
import dev.benares.core.grading.Grader;
import dev.benares.core.grading.Move;
import dev.benares.core.grading.Play;
import dev.benares.core.grading.text.Labels;
import dev.benares.core.grading.text.Template;
import dev.benares.core.moves.BadInputException;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Grades moves from peg to peg. */
public final class TowerGrader extends Grader {
    private final Goal goal;
    private final int pegs;
    private final @Nullable Integer pegsFrom;
    private final List<String> names;

    /**
     * Makes a grader for one file.
     *
     * @param pegsFrom the number of the first peg, or null to find it out
     * @param names the pegs' names from the first to the last, or none to find them out
     */
    public TowerGrader(Goal goal, @Nullable Integer pegsFrom, List<String> names) {
        this.goal = goal;
        this.pegs = goal.puzzle().spec().pegs();
        this.pegsFrom = pegsFrom;
        this.names = names.isEmpty() ? names : distinctParts(names, pegs);
    }

    /** Of "peg1" or "left rod", the part that tells it from the others. */
    private static List<String> distinctParts(List<String> names, int pegs) {
        List<List<String>> parts = names.stream()
                .map(name -> Pattern.compile("\\p{L}+|\\d+")
                        .matcher(name.toLowerCase(Locale.ROOT))
                        .results()
                        .map(MatchResult::group)
                        .toList())
                .toList();
        return IntStream.range(0, parts.stream().mapToInt(List::size).min().orElse(0))
                .mapToObj(at -> parts.stream().map(name -> name.get(at)).toList())
                .filter(distinct ->
                        distinct.size() == pegs && Set.copyOf(distinct).size() == pegs)
                .findFirst()
                .orElseThrow(() -> new BadInputException("'" + String.join(",", names) + "' does not name " + pegs
                        + " different pegs. Give each once, from the first to the last, as in --peg-names X,Y,Z."));
    }

    @Override
    protected boolean isName(String word) {
        return word.length() == 1
                ? Character.isLowerCase(word.charAt(0)) || Character.isUpperCase(word.charAt(0)) || names.contains(word)
                : Labels.isRole(word) || names.contains(word);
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
        return new TowerPlay(goal, new PegNames(moves, pegs, names), pegsFrom);
    }

    @Override
    protected long fewest() {
        return goal.fewest();
    }

    @Override
    protected String advice() {
        return "Write each move like 'A -> C', '1 3' or 'Move disk 1 from A to C'; --peg-names gives pegs other names.";
    }
}
