package dev.benares.core.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.core.memory.PageSource;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.proof.Claim;
import dev.benares.core.proof.ProofChecker;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.PegNaming;
import dev.benares.core.puzzle.Proofs;
import dev.benares.core.search.Renaming;
import dev.benares.core.search.SolutionSearch;
import java.io.BufferedReader;
import java.io.StringReader;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The product's checker, and the one that is shipped as one file, on sound proofs and on spoilt ones. */
class ProofCheckersTest {
    private static final String TWO_DISKS = """
            benares-proof 1
            pegs 3
            arcs AB AC BA BC CA CB
            start AA
            goal CC
            least 3
            0:0 | 1:0 | 1:0
            1:0 | 1:0 | 0:0
            1:0 | 0:0 | 1:0
            0:1 | 2:2 | 2:3
            """;

    private static final List<Integer> THREE = List.of(0, 1, 2);
    private static final List<Integer> FOUR = List.of(0, 1, 2, 3);

    @TempDir
    private static Path classes;

    private static java.lang.reflect.Method checker;

    @BeforeAll
    static void compile() throws Exception {
        assertThat(java.util.spi.ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(
                                System.out,
                                System.err,
                                "-d",
                                classes.toString(),
                                "../batch-runner/src/main/dist/checker/CheckProof.java"))
                .isZero();
        checker = new java.net.URLClassLoader(
                        new java.net.URL[] {classes.toUri().toURL()})
                .loadClass("CheckProof")
                .getDeclaredMethod("check", BufferedReader.class);
        checker.setAccessible(true);
    }

    /** The bound that the shipped checker finds; "none" if there is no way, and "rejected". */
    private static String shipped(String proof) {
        try {
            String said = (String) checker.invoke(null, new BufferedReader(new StringReader(proof)));
            return said.contains("no way") ? "none" : said.split(" ")[3];
        } catch (ReflectiveOperationException e) {
            assertThat(e.getCause()).isInstanceOf(IllegalArgumentException.class);
            return "rejected";
        }
    }

    private static boolean accepts(Claim claim, List<String> lines) {
        try (ProofChecker own = new ProofChecker(claim, PageSource::inMemory)) {
            lines.forEach(own::check);
            own.conclude();
            return true;
        } catch (MismatchException e) {
            return false;
        }
    }

    @Test
    void theShippedCheckerRejectsEachKindOfFault() {
        assertThat(shipped(TWO_DISKS)).isEqualTo("3");
        PuzzleSpec spec = RandomTowers.tower(3, 3, "A-B,B-C", "A", "C");
        String row = text(Proofs.claim(spec, BigInteger.valueOf(26)), proofOf(spec));
        assertThat(shipped(row)).isEqualTo("26");
        assertThat(Stream.of(
                                TWO_DISKS.replace("least 3", "least 4"),
                                TWO_DISKS.replace("least 3", "least none"),
                                row.replace("arcs AB", "arcs AC AB"),
                                TWO_DISKS.replace("2:3", "3:3").replace("least 3", "least 4"),
                                TWO_DISKS.replace("0:1 | 2:2 | 2:3", "0:1 | 2:3"),
                                TWO_DISKS.replace("2:2", ""),
                                TWO_DISKS.replace("0:1 | 2:2 | 2:3\n", ""),
                                TWO_DISKS.substring(0, 30),
                                // In 64 bits this constant would be 2.
                                TWO_DISKS.replace("2:3", "18446744073709551618:3"),
                                TWO_DISKS.replace("0:1 |", "0:4 |"))
                        .map(ProofCheckersTest::shipped))
                .containsOnly("rejected");
    }

    @Test
    void theBoundIsThatOfAPlainSearchAndNoChangedProofProvesMore() {
        Random random = new Random(25);
        int rejected = 0;
        for (int trial = 0; trial < 200; trial++) {
            PuzzleSpec spec = RandomTowers.next(3 + trial % 4, 1 + random.nextInt(5 - trial % 4 / 2), random);
            Claim task = Proofs.claim(spec, null);
            Integer distance = BruteForce.distancesFrom(task.start().places(), spec)
                    .get(task.goal().places());
            Claim claim = Proofs.claim(spec, distance == null ? null : BigInteger.valueOf(distance));
            List<String> lines = proofOf(spec);
            assertThat(accepts(claim, lines)).as("%s", spec).isTrue();
            assertThat(shipped(text(claim, lines)))
                    .as("%s", spec)
                    .isEqualTo(distance == null ? "none" : distance.toString());
            for (int change = 0; distance != null && change < 10; change++) {
                Claim larger = Proofs.claim(spec, BigInteger.valueOf(distance + 1L));
                List<String> changed = changed(lines, random);
                assertThat(accepts(larger, changed)).as("%s", changed).isFalse();
                assertThat(shipped(text(larger, changed))).isEqualTo("rejected");
                boolean accepted = accepts(claim, changed);
                assertThat(shipped(text(claim, changed)))
                        .as("the two checkers agree")
                        .isEqualTo(accepted ? distance.toString() : "rejected");
                rejected += accepted ? 0 : 1;
            }
        }
        assertThat(rejected).isGreaterThan(200);
    }

    private static boolean accepts(ProofChecker shared, Claim claim, List<String> lines) {
        return accepts(shared, claim, FOUR.subList(0, claim.pegs()), lines);
    }

    private static boolean accepts(ProofChecker shared, Claim claim, List<Integer> names, List<String> lines) {
        assertThat(shared.turnTo(claim, names)).isTrue();
        try {
            lines.forEach(shared::check);
            shared.conclude();
            return true;
        } catch (MismatchException e) {
            return false;
        }
    }

    @Test
    void aSharedCheckerHoldsEachSizeAndGoalToItsOwnDistanceAndRejectsChangedLines() {
        Random random = new Random(26);
        for (int trial = 0; trial < 30; trial++) {
            String arcs = RandomTowers.next(4, 1, random).arcs();
            Claim first = Proofs.claim(RandomTowers.tower(1, 4, arcs, "B", "A"), null);
            try (ProofChecker shared = ProofChecker.forEveryTower(first, FOUR, PageSource::inMemory)) {
                for (int turn = 0; turn < 12; turn++) {
                    PuzzleSpec spec = RandomTowers.tower(
                            1 + random.nextInt(5), 4, arcs, "B", Character.toString('A' + random.nextInt(4)));
                    Claim none = Proofs.claim(spec, null);
                    Integer distance = BruteForce.distancesFrom(none.start().places(), spec)
                            .get(none.goal().places());
                    Claim claim = distance == null ? none : Proofs.claim(spec, BigInteger.valueOf(distance));
                    List<String> lines = proofOf(spec);

                    assertThat(accepts(shared, claim, lines)).as("%s", spec).isTrue();
                    assertThat(shared.lines()).isEqualTo(lines.size());
                    assertThat(accepts(shared, claim, changed(lines, random))).isFalse();
                    assertThat(accepts(shared, claim, lines.subList(0, lines.size() - 1)))
                            .isFalse();
                    assertThat(accepts(shared, claim, List.of())).isFalse();
                    if (distance != null) {
                        assertThat(accepts(shared, none, lines)).isFalse();
                        assertThat(accepts(shared, Proofs.claim(spec, BigInteger.valueOf(distance + 1L)), lines))
                                .isFalse();
                    }
                }
            }
        }
    }

    @Test
    void aSharedCheckerChecksTheLinesBeyondThoseThatItHasAccepted() {
        List<String> lines = TWO_DISKS.lines().skip(6).toList();
        Claim one = Proofs.claim(RandomTowers.tower(1, 3, "A-B,B-C,A-C", "A", "C"), BigInteger.ONE);
        PuzzleSpec two = RandomTowers.tower(2, 3, "A-B,B-C,A-C", "A", "C");
        try (ProofChecker shared = ProofChecker.forEveryTower(one, THREE, PageSource::inMemory)) {
            assertThat(accepts(shared, one, lines.subList(0, 1))).isTrue();
            List<String> raised =
                    lines.stream().map(line -> line.replace("2:3", "3:3")).toList();
            assertThat(accepts(shared, Proofs.claim(two, BigInteger.valueOf(4)), raised))
                    .isFalse();
            assertThat(accepts(shared, Proofs.claim(two, BigInteger.valueOf(3)), lines))
                    .isTrue();
            assertThat(accepts(shared, one, lines))
                    .as("the proof of another size")
                    .isFalse();
        }
    }

    @Test
    void aSharedCheckerTurnsToNoOtherArcsOrStartNorToAGoalThatItHasNotFollowed() {
        Claim first = Proofs.claim(RandomTowers.tower(2, 3, "A-B,B-C", "A", "2/1/"), null);
        try (ProofChecker shared = ProofChecker.forEveryTower(first, THREE, PageSource::inMemory)) {
            assertThat(Stream.of(
                            RandomTowers.tower(2, 3, "A-B,B-C,AC", "A", "C"),
                            RandomTowers.tower(2, 4, "A-B,B-C", "A", "C"),
                            RandomTowers.tower(2, 3, "A-B,B-C", "B", "C"),
                            RandomTowers.tower(2, 3, "A-B,B-C", "A", "1/2/"),
                            RandomTowers.tower(3, 3, "A-B,B-C", "A", "C")))
                    .noneMatch(spec -> shared.turnTo(Proofs.claim(spec, null), FOUR.subList(0, spec.pegs())));
            assertThat(shared.turnTo(first, THREE)).isTrue();
        }
    }

    @Test
    void aSharedCheckerGoesOnUnderOtherNamesAndHoldsEachProofToItsOwnClaim() {
        Random random = new Random(27);
        Renaming first = PegNaming.CANONICAL.of(RandomTowers.tower(1, 4, "AD,D-B,BC,C-A,CD", "A", "D"));
        try (ProofChecker shared =
                ProofChecker.forEveryTower(Proofs.claim(first.given(), null), first.pegs(), PageSource::inMemory)) {
            for (int turn = 0; turn < 30; turn++) {
                PuzzleSpec spec = RandomTowers.shuffled(
                        RandomTowers.tower(
                                1 + random.nextInt(5), 4, first.given().arcs(), "A", "D"),
                        random);
                Renaming puzzle = PegNaming.CANONICAL.of(spec);
                Claim none = Proofs.claim(spec, null);
                int distance = BruteForce.distancesFrom(none.start().places(), spec)
                        .get(none.goal().places());
                Claim claim = Proofs.claim(spec, BigInteger.valueOf(distance));
                List<String> lines = proofOf(puzzle);

                assertThat(shipped(text(claim, lines))).isEqualTo(String.valueOf(distance));
                assertThat(accepts(shared, claim, puzzle.pegs(), lines))
                        .as("%s", spec)
                        .isTrue();
                assertThat(accepts(shared, claim, puzzle.pegs(), changed(lines, random)))
                        .isFalse();
                assertThat(accepts(shared, claim, puzzle.pegs(), proofOf(puzzle.searched())))
                        .as("lines that are left in the search's names")
                        .isEqualTo(!puzzle.changesNames());
                assertThat(accepts(shared, none, puzzle.pegs(), lines)).isFalse();
                assertThat(accepts(shared, Proofs.claim(spec, BigInteger.valueOf(distance + 1L)), puzzle.pegs(), lines))
                        .isFalse();
            }
        }
    }

    @Test
    void aSharedCheckerTakesNoRenamingOnTrust() {
        PuzzleSpec ring = RandomTowers.tower(2, 3, "AB,BC,CA", "A", "C");
        Claim back = Proofs.claim(RandomTowers.tower(2, 3, "AC,CB,BA", "A", "B"), BigInteger.valueOf(7));
        List<Integer> swap = List.of(0, 2, 1);
        List<String> lines = proofOf(new Renaming(ring, ring, swap));
        try (ProofChecker single = new ProofChecker(Proofs.claim(ring, null), PageSource::inMemory);
                ProofChecker shared =
                        ProofChecker.forEveryTower(Proofs.claim(ring, null), THREE, PageSource::inMemory)) {
            assertThat(single.turnTo(back, swap)).isFalse();
            assertThat(shared.turnTo(back, THREE)).as("other arcs").isFalse();
            assertThat(shared.turnTo(back, List.of(1, 0, 2)))
                    .as("the same arcs, another start")
                    .isFalse();
            for (List<Integer> names :
                    List.of(List.of(0, 1, 1), List.of(0, 2), List.of(0, 3, 1), List.of(0, 2, 1, 3))) {
                assertThatThrownBy(() -> shared.turnTo(back, names)).isInstanceOf(MismatchException.class);
            }
            assertThat(accepts(shared, back, swap, lines)).isTrue();
            for (String spoilt : List.of(lines.get(0) + " |", lines.get(0).replaceFirst("\\|", ""))) {
                assertThat(accepts(
                                shared,
                                back,
                                swap,
                                Stream.concat(Stream.of(spoilt), lines.stream().skip(1))
                                        .toList()))
                        .isFalse();
            }
        }
    }

    private static String text(Claim claim, List<String> lines) {
        return String.join("\n", claim.lines()) + "\n" + String.join("\n", lines) + "\n";
    }

    /** With one constant raised, or one term left out. */
    private static List<String> changed(List<String> lines, Random random) {
        List<String> changed = new ArrayList<>(lines);
        int at = random.nextInt(lines.size());
        List<MatchResult> terms = Pattern.compile("(\\d+)(:\\d+)")
                .matcher(lines.get(at))
                .results()
                .toList();
        MatchResult term = terms.get(random.nextInt(terms.size()));
        changed.set(
                at,
                lines.get(at).substring(0, term.start())
                        + (random.nextInt(4) == 0
                                ? ""
                                : (Integer.parseInt(term.group(1)) + 1 + random.nextInt(3)) + term.group(2))
                        + lines.get(at).substring(term.end()));
        return changed;
    }

    private static List<String> proofOf(PuzzleSpec spec) {
        return proofOf(Renaming.none(spec));
    }

    private static List<String> proofOf(Renaming puzzle) {
        PuzzleSpec spec = puzzle.searched();
        List<String> lines = new ArrayList<>();
        try (SolutionSearch search = Families.of(spec).searchable().search(spec, PageSource::inMemory)) {
            search.prove(puzzle, () -> {}, lines::add);
        }
        return lines;
    }
}
