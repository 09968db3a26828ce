package dev.benares.runner.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.moves.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * A series is written as its group, a letter; its size; and then any of: s for small, t for timed, d for divisible, m for needing all the
 * memory, c and its cost, x and its threads (2 unless said).
 */
class ChoiceTest {
    private static final Pattern SERIES = Pattern.compile("([A-Z])(\\d+)(s?)([td]?)(m?)(?:c(\\d))?(?:x(\\d))?");

    private static List<Candidate> series(String text) {
        List<Candidate> all = new ArrayList<>();
        SERIES.matcher(Objects.toString(text, ""))
                .results()
                .forEach(one -> all.add(new Candidate(
                        all.size(),
                        one.group(1),
                        new Candidate.Rank(
                                Integer.parseInt(Objects.toString(one.group(6), "0")),
                                Integer.parseInt(one.group(2)),
                                0),
                        one.group(3).isEmpty() ? Scale.LARGE : Scale.SMALL,
                        Map.of(
                                        "",
                                        Candidate.Division.NEVER,
                                        "d",
                                        Candidate.Division.IF_ALONE,
                                        "t",
                                        Candidate.Division.ALWAYS)
                                .get(one.group(4)),
                        one.group(5).isEmpty() ? Allowance.Share.ONE_THREAD : Allowance.Share.WHOLE_MACHINE,
                        Integer.parseInt(Objects.toString(one.group(7), "2")))));
        return all;
    }

    /** Takes turns until one must wait. None of them ends. */
    private static String turns(String waiting, Places places) {
        List<Choice> underWay = new ArrayList<>();
        List<Candidate> series = series(waiting);
        for (Optional<Choice> next = Choice.next(series, underWay, places);
                next.isPresent();
                next = Choice.next(series, underWay, places)) {
            underWay.add(next.get());
        }
        return underWay.stream()
                .map(choice -> choice.series().stream()
                                .map(one -> one.group() + one.rank().size())
                                .collect(Collectors.joining("+"))
                        + " " + Words.of(choice.share())
                        + choice.worker().map(home -> " at " + home.worker()).orElse(""))
                .collect(Collectors.joining(", "));
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the smallest first, one for each thread    | A9 B3 C5             | B3 one-thread, C5 one-thread
            the cheapest before the smallest           | A9 B3c1 C5c2         | A9 one-thread, B3 one-thread
            one run of a journal at a time             | A3 A4 B9             | A3 one-thread, B9 one-thread
            the only group has the machine             | A3 A4                | A3 whole-machine
            a timed run has the machine                | A3t B4               | A3 whole-machine
            a timed run waits, and none overtakes it   | A3 B4t C5            | A3 one-thread
            so does one that needs all the memory      | A3 B4m C5            | A3 one-thread
            a table's threads limit its own runs       | A3x3 B4x3 C5x3 D6x3  | A3 one-thread, B4 one-thread, C5 one-thread
            and those beside them                      | A3x1 B4              | A3 one-thread
            small runs are shared among the threads    | A1s B1s C1s D1s      | A1+B1 one-thread, C1+D1 one-thread
            the goals of one search stay together      | A1s B1s A1s B2s      | A1+A1 one-thread, B1+B2 one-thread
            no small run overtakes a large one         | A1s B2 C3s D3s       | A1 one-thread, B2 one-thread
            timed small runs are one chunk             | A1st B1st C2st       | A1+B1+C2 whole-machine
            """)
    void onThisMachine(String rule, String waiting, String expected) {
        assertThat(turns(waiting, Places.THIS_MACHINE)).as(rule).isEqualTo(expected);
    }

    /** The worker "one" has a single thread, and the journals of A and B. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a run for each thread                      | 2 | C3 D4 E5        | C3 one-thread, D4 one-thread
            none without a worker                      | 0 | C3 D4           | ''
            a run in parts begins, and waits for them  | 0 | C3t             | C3 all-workers
            the only search is whole on one worker     | 3 | C3              | C3 whole-machine
            the only divisible run is cut              | 3 | A3d             | A3 all-workers
            but not beside others                      | 3 | C3d D4d         | C3 one-thread, D4 one-thread
            a run in parts has all the workers         | 3 | C3 D4t E5       | C3 one-thread
            a whole worker keeps no other waiting      | 3 | C3m D4          | C3 whole-machine, D4 one-thread
            a group waits for the worker that has it   | 3 | A3 B4 C5        | A3 one-thread at one, C5 one-thread
            a chunk is for one worker                  | 2 | A1s C1s B1s D1s | A1+B1 one-thread at one, C1+D1 one-thread
            a small run is never cut                   | 2 | C1st            | C1 whole-machine
            """)
    void onWorkers(String rule, int threads, String waiting, String expected) {
        Places.Worker one = new Places.Worker("one", 1);
        assertThat(turns(waiting, new Places(Places.Site.WORKERS, threads, Map.of("A", one, "B", one))))
                .as(rule)
                .isEqualTo(expected);
    }

    @Test
    void aChunkHasAtMostItsSize() {
        assertThat(Choice.next(series("A1s ".repeat(100)), List.of(), Places.THIS_MACHINE)
                        .orElseThrow()
                        .series())
                .hasSize(Scale.CHUNK);
    }
}
