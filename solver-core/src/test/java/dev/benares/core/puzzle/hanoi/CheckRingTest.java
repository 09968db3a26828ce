package dev.benares.core.puzzle.hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The one-file checker of the ring's theorem, as it is shipped and with its claims changed. */
class CheckRingTest {
    @TempDir
    private static Path folder;

    private static String source;
    private static Class<?> shipped;

    /** Its own, each as a line of a file. */
    private static List<String> rules;

    @BeforeAll
    static void compileAsShipped() throws Exception {
        source = Files.readString(Path.of("../batch-runner/src/main/dist/checker/CheckRing.java"));
        shipped = compiled(source);
        rules = Pattern.compile("\\d+,\\d,\\d,\\d,\\d+( \\d+)*")
                .matcher(source)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static Class<?> compiled(String text) throws IOException, ClassNotFoundException {
        Path classes = Files.createTempDirectory(folder, "classes");
        Path file = Files.writeString(classes.resolve("CheckRing.java"), text);
        assertThat(ToolProvider.findFirst("javac")
                        .orElseThrow()
                        .run(System.out, System.err, "-proc:none", "-cp", classes.toString(), file.toString()))
                .isZero();
        return new URLClassLoader(new URL[] {classes.toUri().toURL()}, null).loadClass("CheckRing");
    }

    /** What it says of these rules, whether it accepts them or not. */
    private static String said(Class<?> checker, String text) throws ReflectiveOperationException {
        Method read = checker.getDeclaredMethod("read", String.class);
        Method check = checker.getDeclaredMethod("check", List.class);
        read.setAccessible(true);
        check.setAccessible(true);
        try {
            return (String) check.invoke(null, read.invoke(null, text));
        } catch (InvocationTargetException e) {
            assertThat(e.getCause()).isExactlyInstanceOf(IllegalArgumentException.class);
            return e.getCause().getMessage();
        }
    }

    @Test
    void itShowsTheTheoremWithTheTableOfTheManualAndTheFirstTermsOfTheFormula() throws Exception {
        String said = said(
                shipped,
                "\uFEFFrule;letter;from;to;parts\r\n"
                        + String.join("\r\n", rules).replace(',', ';'));
        assertThat(said)
                .contains(
                        "L6 >= L4 + 2 L3 + 2 L2 + 28 on every proper word",
                        "48 rules",
                        "70 pairs",
                        "a(n) = a(n-2) + 2a(n-3) + 2a(n-4) + 32 for every n >= 11");
        List<String> table = Files.readAllLines(Path.of("../docs/ring.md")).stream()
                .filter(line -> line.matches("\\| \\d( \\| \\d+){4} \\|"))
                .map(line -> line.replaceFirst("\\| (\\d)", "$1:").replace(" |", "") + "\n")
                .toList();
        assertThat(table).hasSize(3).allSatisfy(row -> assertThat(said).contains(row));
        for (int steps = 1; steps <= 3; steps++) {
            assertThat(said)
                    .contains(steps + " on: "
                            + IntStream.rangeClosed(1, 10)
                                    .mapToObj(FourPegRingFormula.count(steps)::of)
                                    .toList());
        }
    }

    @Test
    void rulesThatAreLegalAndLongerAreRejected() throws Exception {
        assertThat(said(shipped, "0,1,0,0,1 2\n1,2,0,0,1 0 2\n2,3,0,0,1 0 0 2"))
                .isEqualTo("Check 2 fails: rule 0 moves 3 disks in 19 moves, not 15.");
    }

    @Test
    void theProductHasItsRules() {
        assertThat(rules.stream().map(rule -> rule.replaceFirst("\\d+,(\\d),\\d,\\d,", "$1 ")))
                .containsExactlyElementsOf(FourPegRingGrammar.RULES.stream()
                        .map(rule -> rule.letter() + " "
                                + rule.parts().stream().map(String::valueOf).collect(Collectors.joining(" ")))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0,1,0,0,3 4      | 0,1,0,0,4 3      | the parts of rule 0 spell 32
            6,1,0,0,16 17    | 6,1,0,0,5 17     | Check 2 fails: rule
            0,1,0,0,3 4      | 0,2,0,0,5 6 7    | rule 0 does not take a whole tower 1 on
            47,2,1,0,10 33   | 47,2,1,0,10 48   | Rule 48 is named as a part, and is missing
            47,2,1,0,10 33   | 47,4,1,0,10 33   | should be 47,letter,from,to,parts
            """)
    void aChangedRuleIsRejected(String rule, String changed, String fault) throws Exception {
        assertThat(rules).contains(rule);
        String text =
                rules.stream().map(line -> line.equals(rule) ? changed : line).collect(Collectors.joining("\n"));
        assertThat(said(shipped, text)).contains(fault).doesNotContain("Theorem");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CONSTANT = 32     | CONSTANT = 33   | Check 1 fails: the word 233 has a slack of 28, and needs 29.
            CONSTANT = 32     | CONSTANT = 31   | Check 2 fails: rule 0 moves 11 disks in 1519 moves, not 1518.
            FORBIDDEN = "131" | FORBIDDEN = "4" | Check 1 fails: the word 2131313133 has a slack of 24, and needs 28.
            FORBIDDEN = "131" | FORBIDDEN = "33" | rewrites to the improper
            """)
    void aChangedClaimIsRejected(String claim, String changed, String fault) throws Exception {
        assertThat(source).containsOnlyOnce(claim);
        assertThat(said(compiled(source.replace(claim, changed)), String.join("\n", rules)))
                .contains(fault);
    }
}
