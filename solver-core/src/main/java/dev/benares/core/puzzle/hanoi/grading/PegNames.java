package dev.benares.core.puzzle.hanoi.grading;

import dev.benares.core.grading.Move;
import dev.benares.core.grading.text.Labels;
import dev.benares.core.grading.text.Statement;
import dev.benares.core.moves.BadInputException;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which peg a name stands for. */
final class PegNames {
    private static final List<String> ROMAN = List.of("i", "ii", "iii", "iv", "v", "vi", "vii", "viii");

    private final Map<String, Integer> pegOf = new HashMap<>();
    private final Set<String> used = new LinkedHashSet<>();
    private final int pegs;
    private final boolean given;
    private boolean letters;
    private String note = "Pegs are letters.";

    /** {@code names} are the tokens for the user's names, which are {@code shown}; or none. */
    PegNames(List<Move> moves, int pegs, List<String> names, List<String> shown) {
        this.pegs = pegs;
        this.given = !names.isEmpty();
        List<String> uses = moves.stream()
                .limit(4096)
                .flatMap(move -> Stream.of(move.from(), move.to()))
                .filter(name -> !name.isEmpty() && Character.isLetter(name.charAt(0)))
                .map(name -> name.toLowerCase(Locale.ROOT))
                .toList();
        used.addAll(uses);
        long lettered = uses.stream()
                .filter(name -> name.length() == 1 && name.charAt(0) < 'a' + pegs)
                .count();
        long others = uses.stream().filter(name -> !Labels.isRole(name)).count();
        if (given) {
            inOrder(names, shown);
        } else if (2 * lettered >= others && !used.contains("s")) {
            letters = true;
            note = used.stream().anyMatch(Labels::isRole) ? "Pegs are named by their role." : note;
        } else if (ROMAN.containsAll(used)) {
            inOrder(ROMAN.subList(0, pegs), ROMAN.subList(0, pegs));
        } else if (!byLastLetter()) {
            byRole();
        }
    }

    private void inOrder(List<String> names, List<String> shown) {
        IntStream.range(0, names.size()).forEach(peg -> pegOf.put(names.get(peg), peg));
        note = "Pegs are " + String.join(", ", shown).toUpperCase(Locale.ROOT) + ", in that order.";
    }

    /** X, Y and Z; or rodA, rodB and rodC. */
    private boolean byLastLetter() {
        String first = Collections.min(used);
        int last = first.length() - 1;
        List<String> run = IntStream.range(0, pegs)
                .mapToObj(peg -> first.substring(0, last) + (char) (first.charAt(last) + peg))
                .toList();
        boolean fits = run.containsAll(used) && used.contains(run.get(pegs - 1));
        if (fits) {
            inOrder(run, run);
        }
        return fits;
    }

    /** Where both ends are known, the one name that is left is the peg between. */
    private void byRole() {
        ToIntFunction<String> peg = name -> name.equals("s") || name.equals("l")
                ? 0
                : name.equals("d") || name.equals("r") ? pegs - 1 : roleOf(name);
        List<Integer> known = used.stream().map(peg::applyAsInt).toList();
        if (pegs == 3
                && known.containsAll(List.of(0, 2))
                && Set.copyOf(known).size() == known.size()
                && !known.containsAll(List.of(1, -1))) {
            used.forEach(name -> pegOf.put(name, Math.abs(peg.applyAsInt(name))));
        }
        note = "Pegs are named by their role.";
    }

    private int roleOf(String name) {
        return Labels.FIRST_PEG.contains(name)
                ? 0
                : Labels.SECOND_PEG.contains(name) ? 1 : Labels.LAST_PEG.contains(name) ? pegs - 1 : -1;
    }

    /** Whether a value is a name here, and not a number that may count from 0 or from 1. */
    boolean isName(String value) {
        return given || !Statement.isNumber(value);
    }

    /** -1 if it cannot be told. */
    int peg(String name) {
        if (letters && name.length() == 1) {
            int letter = Character.toLowerCase(name.charAt(0)) - 'a';
            return letter < 26 ? letter : -1;
        }
        return pegOf.getOrDefault(name.toLowerCase(Locale.ROOT), given ? -1 : roleOf(name));
    }

    String note() {
        return note;
    }

    BadInputException unknown(Move move) {
        return new BadInputException(move.statement().describe()
                + (given
                        ? " names a peg that --peg-names does not. Mend the one or the other."
                        : " has pegs whose order cannot be told. Give them from the first to the last with --peg-names; the text has "
                                + String.join(", ", used) + "."));
    }
}
