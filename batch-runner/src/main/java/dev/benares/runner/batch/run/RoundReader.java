package dev.benares.runner.batch.run;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.ExecutionContext;
import org.springframework.batch.infrastructure.item.ItemStreamReader;

/** Reads the items of one round after another. It saves no place of its own: on a restart, the stored chunks say what is left. */
final class RoundReader<I> implements ItemStreamReader<I> {
    private final Rounds<I, ?> rounds;
    private final Deque<I> items = new ArrayDeque<>();
    private int read;
    private boolean hasRound;

    RoundReader(Rounds<I, ?> rounds) {
        this.rounds = rounds;
    }

    @Override
    public void open(ExecutionContext context) {
        rounds.begin();
    }

    @Override
    public @Nullable I read() throws InterruptedException {
        if (read++ % rounds.size() == 0) {
            close();
            items.addAll(rounds.next());
            hasRound = !items.isEmpty();
        }
        return items.poll();
    }

    /** Its last round is committed, or never will be. */
    @Override
    public void close() {
        if (hasRound) {
            hasRound = false;
            rounds.endRound();
        }
    }
}
