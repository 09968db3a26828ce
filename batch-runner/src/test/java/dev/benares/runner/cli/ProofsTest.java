package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.engine.BruteForce;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.RandomTowers;
import dev.benares.core.memory.PageSource;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.Segment;
import dev.benares.core.proof.Claim;
import dev.benares.core.proof.ProofChecker;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.Proofs;
import dev.benares.core.search.SolutionSearch;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Proofs, from the product's search to the checker that is shipped as one file. */
class ProofsTest extends ProductTest {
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

    @TempDir
    private static Path classes;

    private static java.lang.reflect.Method checker;

    @BeforeAll
    static void compile() throws Exception {
        assertThat(javax.tools.ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-d", classes.toString(), "src/main/dist/checker/CheckProof.java"))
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

    private String proofOf(String solve) throws IOException {
        JsonNode run = benares.json("solve " + solve + " --prove").get(0);
        benares.ok("verify latest --proof", folder.resolve("proof.gz"));
        try (InputStream in = new GZIPInputStream(Files.newInputStream(folder.resolve("proof.gz")))) {
            byte[] text = in.readAllBytes();
            assertThat(HexFormat.of().formatHex(Segment.sha256().digest(text)))
                    .isEqualTo(fields(run.get("proof"), "sha256"));
            return new String(text, java.nio.charset.StandardCharsets.UTF_8);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            legend --method composed | 18446744073709551615 | proof
            hanoi --disks 64 --rule adjacent --method composed | 3433683820292512484657849089280 | proof
            hanoi --disks 7 --pegs 5 | 19 | proof
            hanoi --disks 0 | 0 | proof
            hanoi --disks 12 --pegs 4 --rule cyclic --goal B | 2576 | proof
            hanoi --disks 2 --arcs AB,BC | none | unsolvable
            """)
    void aStrangerCanCheckWhatWasProved(String solve, String bound, String basis) throws IOException {
        assertThat(shipped(proofOf(solve))).isEqualTo(bound);
        assertThat(fields(benares.json("show latest"), "measured", "basis", "conjectured"))
                .isEqualTo(bound.replace("none", "null") + " " + basis + " false");
    }

    @Test
    void theShippedCheckerRejectsEachKindOfFault() throws IOException {
        assertThat(shipped(TWO_DISKS)).isEqualTo("3");
        String row = proofOf("hanoi --disks 3 --rule adjacent");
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
                        .map(ProofsTest::shipped))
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
            List<String> lines = new ArrayList<>();
            try (SolutionSearch search = Families.of(spec).searchable().search(spec, PageSource::inMemory)) {
                search.prove(spec, () -> {}, lines::add);
            }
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

    @Test
    void theShortestAttemptsGetFurtherEachTimeAndEndInTheSameProof() {
        String line = "solve hanoi --disks 22 --pegs 4 --rule cyclic --method composed --prove";
        String before = "";
        JsonNode run;
        do {
            run = benares.json(line + " --for 20ms").get(0);
            String now = fields(run, "measured", "status")
                    + org.apache.commons.io.FileUtils.sizeOfDirectory(
                            folder.resolve("cache").toFile())
                    + benares.sql("SELECT extent FROM run");
            assertThat(now).isNotEqualTo(before);
            before = now;
        } while (fields(run, "status").equals("paused"));
        assertThat(run.get("attempts").asInt()).isGreaterThan(1);
        assertThat(fields(run, "proof"))
                .isEqualTo(fields(
                        new Product(folder.resolve("other/db")).json(line).get(0), "proof"))
                .contains("662610");
    }

    @Test
    void aBoundThatIsNotTheCountIsDamageAndOnlyAProvedRunHasAProof() {
        benares.ok("solve hanoi --disks 3 --prove");
        benares.ok("solve hanoi --disks 3");
        assertThat(benares.run("verify 2 --proof", folder.resolve("proof"))
                        .expect(2)
                        .err())
                .contains("--prove");
        benares.sql("UPDATE run SET proof_bound = 6 WHERE id = 1");
        assertThat(benares.run("verify 1").expect(1).out()).contains("should be 6");
        benares.run("solve rings --rings 3 --prove").expect(2);
    }
}
