package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Solving;
import dev.benares.core.puzzle.Families;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Hold;
import dev.benares.runner.services.Pause;
import dev.benares.runner.threads.Daemons;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Commands as Spring Batch jobs: what their tables hold, and that they can be stopped and watched. */
class JobsTest extends ProductTest {
    private static final String EXECUTIONS_OF_RUNS =
            "SELECT DENSE_RANK() OVER (ORDER BY i.job_instance_id), status FROM batch_job_execution e JOIN batch_job_instance i ON i.job_instance_id = e.job_instance_id"
                    + " WHERE job_name = 'run' ORDER BY job_execution_id";

    private List<String> query(String sql, String... columns) {
        return benares.json("db --query", sql)
                .valueStream()
                .map(row -> fields(row, columns))
                .toList();
    }

    @Test
    void smallRunsAreTheItemsOfAChunkStepAndALargeOneHasAJob() {
        benares.ok("solve hanoi --disks 1,2,3,21 --repeat 30 --name sweep --method composed");
        benares.ok("solve hanoi --disks 3,4,21");
        assertThat(query("SELECT * FROM jobs ORDER BY job", "command", "name", "status", "runs_done", "runs_left"))
                .containsExactly("solve sweep completed 120 0", "solve null completed 3 0");
        assertThat(query(
                        "SELECT CAST(SUM(write_count) AS VARCHAR) AS n, MAX(commit_count) < 10 AS shared FROM batch_step_execution JOIN jobs ON job = job_execution_id GROUP BY job ORDER BY job",
                        "n",
                        "shared"))
                .containsExactly("120 true", "2 true");
        assertThat(benares.sql(EXECUTIONS_OF_RUNS)).containsExactly("1 COMPLETED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            SELECT 1                                                                                         | 1 STOPPED,1 STOPPED,1 STOPPED
            UPDATE batch_job_execution SET status = 'STARTED', end_time = NULL WHERE job_execution_id = %s   | 1 STOPPED,1 FAILED,1 STOPPED
            UPDATE batch_job_execution SET status = 'UNKNOWN' WHERE job_execution_id = %s                    | 1 STOPPED,1 UNKNOWN,2 STOPPED
            UPDATE batch_job_execution SET status = 'COMPLETED' WHERE job_execution_id = %s                  | 1 STOPPED,1 COMPLETED,2 STOPPED
            UPDATE batch_job_execution SET status = 'NONSENSE' WHERE job_execution_id = %s                   | 1 STOPPED,1 NONSENSE,2 STOPPED
            UPDATE batch_step_execution SET status = 'UNKNOWN'                                               | 1 STOPPED,1 STOPPED,2 STOPPED
            UPDATE batch_step_execution SET status = 'ABANDONED'                                             | 1 STOPPED,1 STOPPED,2 STOPPED
            UPDATE batch_step_execution_context SET short_context = 'garbled'                                | 1 STOPPED,1 STOPPED,2 STOPPED
            DELETE FROM batch_job_instance                                                                   | 1 STOPPED
            """)
    void aResumeRestartsTheRunsInstanceAndNothingInBatchsTablesBlocksIt(String mishap, String executions) {
        benares.ok("solve legend --for 1ms");
        BigInteger before = measured(benares.json("resume --for 1ms").get(0));
        benares.sql(mishap.replace("%s", "(SELECT MAX(job_execution_id) FROM attempt)"));
        assertThat(measured(benares.json("resume --for 1ms").get(0))).isGreaterThan(before);
        assertThat(benares.sql(EXECUTIONS_OF_RUNS)).containsExactly(executions.split(","));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tall", "latest", "1"})
    void aStudyIsWatchedAndStoppedByItsNameOrAnyOfItsRuns(String reference) throws IOException {
        Path study = Files.writeString(
                folder.resolve("tall.toml"),
                "[[solve]]\npuzzle = 'rings'\nrings = 3\n[[solve]]\npuzzle = 'hanoi'\nrule = ['classic', 'cyclic']\ndisks = [4, 60, 61]");
        benares.ok("solve rings --rings 3 --name tall");
        CompletableFuture<Outcome> working = CompletableFuture.supplyAsync(() -> benares.run("study --for 3m", study));
        Child.await(
                "the large run",
                () -> working.isDone() || !benares.json("runs --status running").isEmpty());
        assertThat(benares.json("status")
                        .get("jobs")
                        .valueStream()
                        .map(job -> fields(job, "command", "name", "status", "runsDone", "runsLeft")))
                .containsExactly("study tall running 3 4");
        assertThat(benares.json("runs --series").findValuesAsString("state"))
                .containsExactly("ended", "working", "waiting");

        Outcome stop = benares.run("stop", reference).expect(0);
        assertThat(stop.out() + stop.err())
                .contains("(study tall) is paused: 3 runs done, 4 left")
                .doesNotContain("No process");
        assertThat(working.join().expect(0).err()).contains("Paused");
        assertThat(benares.json("status").get("jobs")).isEmpty();
        assertThat(benares.json("runs --series").findValuesAsString("state"))
                .containsExactly("ended", "waiting", "waiting");
    }

    @Test
    void aJobsCardStaysAWhileAndSaysHowEachSeriesEnded() {
        SettableClock clock = new SettableClock();
        benares.withClock(clock).ok("solve hanoi --disks 3,60 --method blocks,composed --budget 500ms --name", "<i>");
        try (Served site = new Served(benares, "serve --port")) {
            assertThat(site.get("/"))
                    .contains(
                            "Nothing is running",
                            "&lt;i&gt;</bdi></a> · completed",
                            "ended by time, as far as size 3",
                            "ended at its last size, as far as size 60");
            clock.advance(Duration.ofHours(1));
            Child.await("the card to go", () -> !site.get("/").contains("ended by time"));
        }
    }

    @Test
    void aJobOfManyRunsSendsOneNotice() {
        try (Hook hook = new Hook()) {
            benares.ok("solve hanoi --disks 1..21 --name sweep --notify", hook.url());
            assertThat(hook.accepted("text")).containsExactly("Job 1 (solve sweep) has completed: 21 runs done.");
        }
    }

    @Test
    void manyFindingsAreCountedInTheJobsNotice() {
        try (Hook hook = new Hook()) {
            benares.run("solve hanoi --disks 1..15 --predict 2^n --notify", hook.url())
                    .expect(1);
            assertThat(hook.accepted("text"))
                    .hasSize(11)
                    .endsWith("Job 1 (solve) has completed: 15 runs done. Your prediction fails at 15 runs.");
        }
    }

    @Test
    void findingsThatASignalLeftUntoldSilenceNoLaterCommand() {
        benares.ok("runs");
        Signals signals = new Signals();
        benares.onOutput(signals.pause()::request).run(signals, "solve hanoi --disks 1..15 --predict 2^n");
        assertThat(benares.sql("SELECT COUNT(*) FROM untold_finding")).containsExactly("15");
        try (Hook hook = new Hook()) {
            benares.run("solve rings --rings 5 --predict n --notify", hook.url())
                    .expect(1);
            assertThat(hook.accepted("run")).contains("16");
        }
    }

    @Test
    void aNewPredictionForManyRunsSendsTenOfItsFindings() {
        benares.ok("solve hanoi --disks 1..15 --budget 1m");
        try (Hook hook = new Hook()) {
            benares.run("solve hanoi --disks 1..15 --budget 1m --predict 2^n --notify", hook.url())
                    .expect(1);
            assertThat(hook.accepted("kind")).filteredOn("mismatch"::equals).hasSize(10);
        }
    }

    @Test
    void anOpenEndWaitsEvenOnceItsPausedRunIsFinished() {
        benares.ok("solve hanoi --disks 28.. --for 1ms");
        benares.ok("resume --all");
        assertThat(fields(benares.json("runs --series").get(0), "state")).isEqualTo("waiting");
    }

    @Test
    void aFindingThatASignalOvertakesIsToldByTheNextCommandAndOnlyByThat() throws IOException {
        Path study =
                Files.writeString(folder.resolve("my.toml"), "[[solve]]\npuzzle = 'hanoi'\ndisks = 3\npredict = '8'");
        benares.ok("runs");
        Signals signals = new Signals();
        benares.onOutput(signals.pause()::request).run(signals, "study", study);
        assertThat(fields(benares.json("show 1"), "verdict")).isEqualTo("mismatch");
        benares.run("study", study).expect(1);
        benares.ok("study", study);
    }

    @Test
    void anObjectionThatWouldNotComeAgainFailsItsRunAndNoOther() {
        benares.withPuzzles(Solving.illegalOnce(3));
        Outcome outcome = benares.run("solve hanoi --disks 2..4 --json").expect(1);
        assertThat(outcome.json().valueStream().map(run -> fields(run, "status", "verdict")))
                .containsExactly("completed match", "failed mismatch", "completed match");
        assertThat(outcome.err()).contains("Move 2 is illegal");
        assertThat(benares.sql("SELECT status, runs_done, runs_left FROM jobs")).containsExactly("failed 2 1");
    }

    @Test
    void waitingForAnotherProcessAddsNoSteps() {
        benares.ok("solve hanoi --disks 60 --for 1ms");
        try (Database other = benares.open();
                Hold unused =
                        benares.services(other, new Pause()).store().attempts().hold(1, "run 1")) {
            assertThat(benares.run("solve hanoi --disks 60 --budget 1h --for 1200ms")
                            .expect(0)
                            .err())
                    .contains("Waiting for run 1");
        }
        assertThat(
                        benares.sql(
                                "SELECT step_name FROM batch_step_execution WHERE job_execution_id = (SELECT MAX(job) FROM jobs)"))
                .containsExactly("plan");
    }

    @Test
    void aTableHasItsOwnThreads() throws IOException {
        String table = "[[solve]]\npuzzle = 'hanoi'\ndisks = 21\nname = 'on %1$s'\nthreads = %1$s\n";
        benares.ok("study", Files.writeString(folder.resolve("my.toml"), table.formatted(1) + table.formatted(5)));
        assertThat(benares.sql("SELECT threads FROM attempt ORDER BY run_id")).containsExactly("1", "5");
    }

    @Test
    void waitingForAnotherProcessIsNoWorkingTime() {
        AtomicBoolean first = new AtomicBoolean(true);
        try (Database other = benares.open()) {
            benares.withPuzzles(spec -> Solving.tampered(Families.puzzle(spec), (buffer, length) -> {
                if (Thread.currentThread().getName().equals("benares-solver") && first.getAndSet(false)) {
                    Daemons.start(
                            "other",
                            () -> other.atomically(() -> {
                                other.takeTurn();
                                LockSupport.parkNanos(Duration.ofSeconds(3).toNanos());
                            }));
                    LockSupport.parkNanos(Duration.ofMillis(300).toNanos());
                }
                return length;
            }));
            assertThat(fields(
                            benares.json("solve hanoi --disks 24 --threads 1 --budget 2s")
                                    .get(0),
                            "status"))
                    .isEqualTo("completed");
        }
    }
}
