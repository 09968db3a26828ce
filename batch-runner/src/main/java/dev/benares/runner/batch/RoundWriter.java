package dev.benares.runner.batch;

import dev.benares.runner.kind.Work;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.Store;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.infrastructure.item.ItemWriter;

/** The step's writer, on a local thread and on a worker alike: it commits a round's results under the attempt's fence. */
public record RoundWriter<O>(
        Store store,
        Work<?, O> work,
        AttemptId attempt,
        @Nullable String worker,
        Supplier<Duration> elapsed) implements ItemWriter<O> {
    @Override
    public void write(Chunk<? extends O> round) {
        if (!round.isEmpty()) {
            List<O> results = List.copyOf(round.getItems());
            Stopwatch writing = new Stopwatch();
            store.attempts().commit(attempt, worker, elapsed, () -> work.save(results));
            work.saved(results, writing.elapsed());
        }
    }
}
