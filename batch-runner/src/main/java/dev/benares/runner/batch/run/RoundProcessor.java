package dev.benares.runner.batch.run;

import dev.benares.runner.kind.Work;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.ItemProcessor;

/** Does one item on a solving thread: for moves, it produces and referees a range. An item that a pause overtakes is filtered out. */
record RoundProcessor<I, O>(RunAttempt attempt, Supplier<Work<I, O>> work) implements ItemProcessor<I, O> {
    @Override
    public @Nullable O process(I item) {
        if (attempt.mustCutShort()) {
            return null;
        }
        attempt.clock().start();
        try {
            return work.get().process(item);
        } finally {
            attempt.clock().stop();
        }
    }
}
