package dev.benares.runner.kind.moves;

import static java.util.Objects.requireNonNull;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.Run;
import dev.benares.core.search.SolutionSearch;
import dev.benares.runner.kind.Work;
import dev.benares.runner.kind.moves.search.CachedSearch;
import dev.benares.runner.store.Gain;
import dev.benares.runner.store.Store;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The search for a run's solution. It is one deep recursion, so it has a thread of its own, and an item is a time for which
 * to wait for that. It keeps its own journal; a round only commits its progress, and the last what it found.
 */
final class SearchWork implements Work<Duration, Optional<SolutionSearch.Found>> {
    private final MovesKind kind;
    private final Store store;
    private final Run run;
    private final Setting setting;
    private @Nullable CachedSearch search;
    private final CompletableFuture<Optional<SolutionSearch.Found>> outcome = new CompletableFuture<>();
    private @Nullable Stopwatch sinceRound;
    private boolean found;
    private volatile boolean ended;

    SearchWork(MovesKind kind, Store store, Run run, Setting setting) {
        this.kind = kind;
        this.store = store;
        this.run = run;
        this.setting = setting;
    }

    @Override
    public void begin() {
        CachedSearch borrowed = kind.borrowSearch(store, run);
        search = borrowed;
        outcome.completeAsync(
                () -> borrowed.solve(
                        run.plan().puzzle(), () -> ended || setting.cutShort().getAsBoolean()),
                task -> new Thread(task, "benares-search").start());
    }

    @Override
    public List<Duration> nextRound(Duration time) {
        sinceRound = Objects.requireNonNullElseGet(sinceRound, Stopwatch::new);
        return found ? List.of() : List.of(time);
    }

    @Override
    public Optional<SolutionSearch.Found> process(Duration time) {
        return outcome.copy()
                .completeOnTimeout(Optional.empty(), time.toNanos(), TimeUnit.NANOSECONDS)
                .join();
    }

    @Override
    public Gain save(List<Optional<SolutionSearch.Found>> results) {
        Solutions solutions = new Solutions(store);
        solutions.noteProgress(
                run,
                requireNonNull(search).size(),
                search.nodes(),
                requireNonNull(sinceRound).elapsed());
        sinceRound = new Stopwatch();
        results.get(0).ifPresent(solution -> {
            if (solution.distance() != null
                    && !solution.distance().equals(solution.solution().length())) {
                throw new MismatchException("The search gave a distance of " + solution.distance()
                        + ", and a solution of " + solution.solution().length() + " moves.");
            }
            solutions.save(run, solution);
            kind.beginSolution(store, run);
            found = true;
        });
        return Gain.NONE;
    }

    @Override
    public void end() {
        ended = true;
        if (search != null) {
            kind.returnSearch(
                    search, outcome.handle((result, failure) -> failure == null).join());
        }
    }
}
