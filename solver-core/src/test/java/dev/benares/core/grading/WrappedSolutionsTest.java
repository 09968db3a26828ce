package dev.benares.core.grading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.moves.BadInputException;
import java.io.IOException;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** Solutions among seeded prompts, comments and prose get their own grade or a refusal, and never another grade. */
class WrappedSolutionsTest {
    private static final List<String> TEMPLATES = List.of(
            "Move disk {0} from {1} to {2}",
            "{1} -> {2}",
            "{3} {4}",
            "{1}{2}",
            "{7}. {1} → {2}",
            "Schijf {0} van {1} naar {2}",
            "Step {7}: move disk {0} from rod {3} to rod {4}",
            "({5}, {6})",
            "[{0}, {5}, {6}],",
            "{0} : {1} ==> {2}",
            "mover de {3} para {4}");
    private static final List<String> PROMPTS =
            List.of("Enter the number of disks: ", "n = ", "How many? ", "Höhe: ", "Disks: 3 ", ">>> ");
    private static final List<String> COMMENTS =
            List.of("  # disk {0} from {1} to {2}", " // {3} to {4}", " # now [3, 2] [1]", "  # largest!");
    private static final List<String> PROSE = List.of(
            "Here is the solution:",
            "Total moves: 15",
            "We must bring the whole tower from A to C without breaking a rule.",
            "Peg 0: [3, 2, 1]",
            "[2, 1] [] []",
            "Done in 0.02 s",
            "First move 2 disks from A to B.",
            "",
            "A: 3 2 1",
            "I hope that this helps!",
            "Tower of Hanoi, 2027-01-04 12:30",
            "-----",
            "It takes 2^n - 1 moves (see 1.2).",
            "Now the largest one is free to go from A to C, as we had planned.",
            "Phase 2",
            "Goal: all on C");

    @Test
    void theGradeIsRightOrRefused() throws IOException {
        Random random = new Random(16);
        int refused = 0;
        SoftAssertions grades = new SoftAssertions();
        int cases = Integer.getInteger("cases", 4000);
        for (int i = 0; i < cases; i++) {
            int disks = 2 + random.nextInt(4);
            List<int[]> moves = new ArrayList<>();
            solve(disks, 0, 2, moves);
            // A move that is made twice finds its peg empty, or a larger disk.
            int doubled = i % 4 == 0 ? 1 + random.nextInt(moves.size() - 1) : -1;
            if (doubled >= 0) {
                moves.add(doubled, moves.get(doubled));
            }
            String text = wrapped(moves, random);
            try {
                Grade grade = GraderTest.tower(disks, null, null, text);
                grades.assertThat(List.of(grade.optimal(), grade.legal(), grade.measured()))
                        .as(text)
                        .containsExactly(doubled < 0, doubled < 0, doubled < 0 ? (long) moves.size() : doubled + 1L);
            } catch (BadInputException e) {
                refused += doubled < 0 ? 1 : 0;
            }
        }
        grades.assertAll();
        assertThat(refused).as("right solutions that were refused").isLessThan(cases / 10);
    }

    static void solve(int disks, int from, int to, List<int[]> moves) {
        if (disks > 0) {
            solve(disks - 1, from, 3 - from - to, moves);
            moves.add(new int[] {disks, from, to});
            solve(disks - 1, 3 - from - to, to, moves);
        }
    }

    private static String wrapped(List<int[]> moves, Random random) {
        UnaryOperator<List<String>> some = all -> IntStream.range(0, random.nextInt(4))
                .mapToObj(i -> any(all, random) + "\n")
                .toList();
        String template = any(TEMPLATES, random);
        boolean interrupted = random.nextInt(4) == 0;
        StringBuilder text = new StringBuilder(
                String.join("", some.apply(PROSE)) + (random.nextInt(3) == 0 ? any(PROMPTS, random) : ""));
        for (int i = 0; i < moves.size(); i++) {
            int[] move = moves.get(i);
            text.append(MessageFormat.format(
                            template + (random.nextInt(5) == 0 ? any(COMMENTS, random) : ""),
                            move[0],
                            (char) ('A' + move[1]),
                            (char) ('A' + move[2]),
                            move[1] + 1,
                            move[2] + 1,
                            move[1],
                            move[2],
                            i + 1))
                    .append('\n')
                    .append(interrupted && random.nextInt(6) == 0 ? any(PROSE, random) + "\n" : "");
        }
        return text + String.join("", some.apply(PROSE));
    }

    private static String any(List<String> all, Random random) {
        return all.get(random.nextInt(all.size()));
    }
}
