package dev.benares.runner.kind.moves;

import static java.util.Objects.requireNonNull;

import dev.benares.core.runs.Run;
import dev.benares.runner.kind.CacheFiles;
import dev.benares.runner.kind.Work;
import dev.benares.runner.kind.moves.search.CachedSearch;
import dev.benares.runner.kind.moves.search.Searches;
import dev.benares.runner.store.Gain;
import dev.benares.runner.store.Store;
import dev.benares.runner.threads.Poll;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The search for a run's solution, or the check of its proof. Either is one deep recursion, so it has a thread of its own, and an item
 * is a time for which to wait for that. It keeps its own journal; a round only commits its progress, and the last what it came to.
 */
final class SearchWork<T> implements Work<Duration, Optional<T>> {
    private final Searches searches;
    private final Store store;
    private final Run run;
    private final Setting setting;
    private final BiFunction<CachedSearch, BooleanSupplier, Optional<T>> job;
    private final Consumer<T> keep;
    private final CompletableFuture<Optional<T>> outcome = new CompletableFuture<>();
    private @Nullable CachedSearch search;
    private Duration noted = Duration.ZERO;
    /** The outcome, once the clock has stopped for it. */
    private CompletableFuture<Optional<T>> stopped = outcome;

    private Duration cpu = Duration.ZERO;
    private boolean found;
    private volatile boolean ended;

    SearchWork(
            Searches searches,
            Store store,
            Run run,
            Setting setting,
            BiFunction<CachedSearch, BooleanSupplier, Optional<T>> job,
            Consumer<T> keep) {
        this.searches = searches;
        this.store = store;
        this.run = run;
        this.setting = setting;
        this.job = job;
        this.keep = keep;
    }

    /** Working time begins once the search has got beyond its journal, so that the shortest attempt gets further than the last. */
    @Override
    public void begin() {
        CachedSearch borrowed =
                searches.borrow(run.renaming().searched(), CacheFiles.ownerOf(store, run.id()), setting.memory());
        search = borrowed;
        outcome.completeAsync(
                () -> job.apply(borrowed, () -> ended || setting.cutShort().getAsBoolean()),
                task -> new Thread(task, "benares-search").start());
        Poll.until(() -> outcome.isDone() || borrowed.progress().fresh(), Duration.ofMillis(1));
        noted = setting.working().elapsed();
        setting.working().start();
        stopped = outcome.whenComplete((result, failure) -> setting.working().stop());
    }

    @Override
    public List<Duration> nextRound(Duration time) {

        return found ? List.of() : List.of(time);
    }

    @Override
    public Optional<T> process(Duration time) {
        return stopped.copy()
                .completeOnTimeout(Optional.empty(), time.toNanos(), TimeUnit.NANOSECONDS)
                .join();
    }

    @Override
    public Gain save(List<Optional<T>> results) {
        CachedSearch.Progress progress = requireNonNull(search).progress();
        Duration now = setting.working().elapsed();
        new Solutions(store).noteProgress(run, progress, now.minus(noted));
        noted = now;
        results.get(0).ifPresent(keep);
        found = results.get(0).isPresent();
        Gain gain = new Gain(BigInteger.ZERO, progress.cpu().minus(cpu));
        cpu = progress.cpu();
        return gain;
    }

    @Override
    public void end() {
        ended = true;
        if (search != null) {
            searches.giveBack(
                    search, stopped.handle((result, failure) -> failure == null).join());
        }
    }
}
