package dev.benares.store;

import dev.benares.core.moves.CheckedMoves;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.engine.Puzzle;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.core.engine.SolvingMethod;
import dev.benares.report.runs.StoreMode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.Solving;
import dev.benares.cli.ProductTest;
import dev.benares.database.Database;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The rules of a commit. */
public class LedgerTest extends ProductTest {
    private final Puzzle tower = Solving.tower(10);
    private Database database;
    private Store store;
    private Run run;
    private Ledger ledger;

    @BeforeEach
    public void beginAttempt() {
        database = benares.open();
        store = Store.of(database, Clock.systemUTC());
        RunPlan plan = new RunPlan(
                null, tower.spec(), SolvingMethod.BLOCKS, StoreMode.ROWS, false, tower.allMoves(), true, null);
        run = store.runs().queue(plan, tower.start(), null);
        store.attempts().hold(run);
        ledger = new Ledger(store, store.attempts().begin(run, "test", 1), tower);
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
        assertThat(ledger.openRanges()).containsExactly(MoveRange.of(1, 100), MoveRange.of(201, 823));
        assertThat(commit(1, 100).measured()).isEqualTo(200);
    }

    @Test
    public void anEarlierAttemptMayNotWrite() {
        store.attempts().begin(store.runs().get(run.id()), "test", 1);
        assertThatThrownBy(() -> commit(1, 100)).hasMessageContaining("taken over");
        assertThat(ledger.openRanges()).containsExactly(tower.allMoves());
    }

    private Run commit(long first, long count) {
        CheckedMoves moves = Solving.solve(tower, SolvingMethod.BLOCKS, MoveRange.of(first, count));
        return ledger.commit(
                List.of(new TimedMoves(moves, Instant.EPOCH, Duration.ZERO, Duration.ZERO)), () -> Duration.ZERO);
    }
}
