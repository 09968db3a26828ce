package dev.benares.runner.kind.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.Solving;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.core.moves.CheckedMoves;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.puzzle.Families;
import dev.benares.core.runs.Machine;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.StoreMode;
import dev.benares.runner.cli.ProductTest;
import dev.benares.runner.database.Database;
import dev.benares.runner.kind.Task;
import dev.benares.runner.services.Pause;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.Store;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The rules of a commit. */
public class ChunkWriterTest extends ProductTest {
    private final Puzzle tower = Solving.tower(10);
    private Database database;
    private Store store;
    private Run run;
    private AttemptId attempt;
    private ChunkWriter writer;

    @BeforeEach
    public void beginAttempt() {
        database = benares.open();
        store = benares.services(database, new Pause()).store();
        Task task = MovesTask.of(tower.spec(), StoreMode.ROWS);
        run = store.queueing().add(task.plans(null, Families::puzzle), null).get(0);
        task.prepare(store, List.of(run), Families::puzzle);
        store.attempts().hold(run);
        attempt = store.attempts().begin(run, Machine.here(""), 1, Duration.ofSeconds(1));
        writer = new ChunkWriter(new MoveTables(store), run, attempt, tower);
    }

    @AfterEach
    public void close() {
        // It is null where the test was skipped.
        if (database != null) {
            database.close();
        }
    }

    @Test
    public void measuredIsTheUnbrokenStretchAndOverlapsAreDropped() {
        assertThat(commit(101, 100).measured()).isZero();
        assertThat(commit(101, 100).effort().moves()).isEqualTo(100);
        assertThat(commit(1, 101).measured()).isZero();
        assertThat(writer.openRanges()).containsExactly(MoveRange.of(1, 100), MoveRange.of(201, 823));
        assertThat(commit(1, 100).measured()).isEqualTo(200);
    }

    @Test
    public void anEarlierAttemptMayNotWrite() {
        store.attempts().begin(store.runs().get(run.id()), Machine.here(""), 1, Duration.ofSeconds(1));
        assertThatThrownBy(() -> commit(1, 100)).hasMessageContaining("taken over");
        assertThat(writer.openRanges()).containsExactly(tower.allMoves());
    }

    private Run commit(long first, long count) {
        CheckedMoves moves = Solving.solve(tower, SolvingMethod.BLOCKS, MoveRange.of(first, count));
        store.attempts()
                .commit(
                        attempt,
                        null,
                        () -> Duration.ZERO,
                        () -> writer.save(List.of(new TimedMoves(moves, Instant.EPOCH, Duration.ZERO, Duration.ZERO))));
        return store.runs().get(run.id());
    }
}
