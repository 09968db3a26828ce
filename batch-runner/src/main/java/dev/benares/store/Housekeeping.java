package dev.benares.store;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.report.runs.Run;

import java.time.Clock;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.apache.commons.logging.Log;
import org.apache.commons.logging.LogFactory;
import org.springframework.jdbc.core.JdbcTemplate;

/** Keeps a database small through months of work. Each step is whole or nothing, so a kill may fall anywhere in it. */
public final class Housekeeping {
    private static final Log LOG = LogFactory.getLog(Housekeeping.class);

    /** A run with fewer new chunks is not worth the look. */
    private static final int WORTH_MERGING = 32;

    private static final int JOBS_KEPT = 100;

    private final Store store;
    private final Function<PuzzleSpec, Puzzle> puzzles;
    private final Clock clock;
    private boolean merged;

    public Housekeeping(Store store, Function<PuzzleSpec, Puzzle> puzzles, Clock clock) {
        this.store = store;
        this.puzzles = puzzles;
        this.clock = clock;
    }

    /** Merges old chunks, prunes Spring Batch's history and compacts, for as long as it {@code mayGoOn}. */
    public void tidy(BooleanSupplier mayGoOn) {
        JdbcTemplate jdbc = store.database().jdbc();
        // Beside its rows, the chunks of a run that stores rows are nothing.
        List<Long> runs = jdbc.query(
                "SELECT id FROM run WHERE unmerged >= ? AND store <> 'rows'",
                (row, number) -> row.getLong(1),
                WORTH_MERGING);
        for (Run run :
                runs.stream().flatMap(id -> store.runs().find(id).stream()).toList()) {
            LOG.info("Merging the old chunks of run " + run.id());
            ChunkMerger merger =
                    new ChunkMerger(store, run, puzzles.apply(run.plan().puzzle()), clock.instant());
            boolean more = true;
            while (more && mayGoOn.getAsBoolean()) {
                more = merger.mergeSome();
                merged = true;
            }
        }
        jdbc.update("""
                DELETE FROM batch_job_instance
                WHERE job_instance_id <= (SELECT job_instance_id FROM batch_job_instance ORDER BY job_instance_id DESC LIMIT 1 OFFSET ?)
                AND job_instance_id NOT IN (SELECT job_instance_id FROM batch_job_execution WHERE end_time IS NULL)
                """, JOBS_KEPT);
        if (mayGoOn.getAsBoolean()) {
            store.database().compactIfQuick();
        }
    }

    /** Also does what takes longer in a large database: frees segments, and compacts whatever the size. */
    public void tidyThoroughly(BooleanSupplier mayGoOn) {
        tidy(mayGoOn);
        // A delete that was killed leaves these.
        store.moveRows().sweepOrphans();
        if (merged && mayGoOn.getAsBoolean()) {
            store.database().atomically(store.segments()::freeUnused);
        }
        if (mayGoOn.getAsBoolean()) {
            store.database().compactIfMostlyDead();
        }
    }
}
