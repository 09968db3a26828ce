package dev.benares.runner.batch.run;

import dev.benares.runner.kind.Work;
import dev.benares.runner.time.Stopwatch;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.springframework.batch.core.job.JobInterruptedException;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.infrastructure.item.ItemWriter;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Commits a round's results, and only if its attempt is still the run's latest. Steps that share it take turns. */
final class RoundWriter<O> implements ItemWriter<O>, TransactionSynchronization {
    private final RunAttempt attempt;
    private final Supplier<Work<?, O>> work;
    private final ReentrantLock lock = new ReentrantLock();
    private boolean timing;

    /** After a rollback, the work's memory of what it has saved is wrong. */
    private boolean rolledBack;

    RoundWriter(RunAttempt attempt, Supplier<Work<?, O>> work) {
        this.attempt = attempt;
        this.work = work;
    }

    @Override
    @SuppressWarnings("LockNotBeforeTry") // The end of the transaction unlocks.
    public void write(Chunk<? extends O> round) throws JobInterruptedException {
        if (round.isEmpty()) {
            return;
        }
        TransactionSynchronizationManager.registerSynchronization(this);
        lock.lock();
        if (rolledBack) {
            throw new JobInterruptedException("The step beside this one has failed");
        }
        List<O> results = List.copyOf(round.getItems());
        Stopwatch writing = new Stopwatch();
        attempt.context()
                .store()
                .attempts()
                .commit(attempt.id(), attempt.context().worker(), attempt.clock()::elapsed, () -> {
                    // Committing is working time. Waiting for the database, which ends here, is not.
                    attempt.clock().start();
                    timing = true;
                    return work.get().save(results);
                });
        work.get().saved(results, writing.elapsed());
    }

    @Override
    public void afterCompletion(int status) {
        if (timing) {
            timing = false;
            attempt.clock().stop();
        }
        rolledBack |= status != STATUS_COMMITTED;
        attempt.noteCommit();
        lock.unlock();
    }
}
