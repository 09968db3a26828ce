package dev.benares.runner.store;

import static java.util.Objects.requireNonNull;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.Checksum;
import dev.benares.report.runs.Parts;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;

/** Adds runs that have done nothing yet, thousands at a time. */
public record Queueing(Store store) {

    private static final String INSERT = """
      INSERT INTO run (id, series, name, puzzle, size, rule, pegs, own_start, own_goal, method, store, replay_all,
                       first_move, predicted, whole, created_at, checksum, kind, basis, box, boards, lower_bound,
                       boards_digest, arcs, extent, asked_count, own_prediction,
                       start_position, end_position, status, verdict)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '', '', 'queued', 'partial')
      """;

    /**
     * Returns the runs in the order of their plans.
     *
     * @param sibling a run of the series that they join; null starts a series
     */
    public List<Run> add(List<RunPlan> plans, @Nullable Run sibling) {
        return plans.isEmpty()
                ? List.of()
                : store.database().inTransaction(() -> {
                    JdbcTemplate jdbc = store.jdbc();
                    long first = 1 + requireNonNull(jdbc.queryForObject("SELECT last_id FROM run_counter", Long.class));
                    jdbc.update("UPDATE run_counter SET last_id = last_id + ?", plans.size());
                    long series = sibling == null
                            ? first
                            : requireNonNull(jdbc.queryForObject(
                                    "SELECT series FROM run WHERE id = ?", Long.class, sibling.id()));
                    jdbc.batchUpdate(
                            INSERT,
                            IntStream.range(0, plans.size())
                                    .mapToObj(i -> row(first + i, series, plans.get(i)))
                                    .toList());
                    store.lifecycle().noteQueued(first, plans.size());
                    return store.runs().read("id >= ?", first).sound();
                });
    }

    private @Nullable Object[] row(long id, long series, RunPlan plan) {
        PuzzleSpec puzzle = plan.puzzle();
        Parts parts = plan.parts();
        return new @Nullable Object[] {
            id,
            series,
            plan.name(),
            puzzle.family(),
            puzzle.size(),
            puzzle.rule(),
            puzzle.pegs(),
            puzzle.start(),
            puzzle.goal(),
            plan.method(),
            plan.store().toString(),
            plan.replayAll(),
            Columns.numeric(plan.first()),
            Columns.numeric(plan.predicted()),
            plan.whole(),
            Columns.timestamp(store.clock().instant()),
            Checksum.EMPTY.toString(),
            plan.kind().name(),
            plan.basis().toString(),
            puzzle.box(),
            parts == null ? null : parts.count(),
            plan.isLowerBound(),
            parts == null ? null : parts.digest(),
            puzzle.arcs(),
            Columns.numericOrNull(plan.extent().length()),
            Columns.numericOrNull(plan.extent().asked()),
            plan.extent().formula()
        };
    }
}
