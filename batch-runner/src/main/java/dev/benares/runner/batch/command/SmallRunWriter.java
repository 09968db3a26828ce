package dev.benares.runner.batch.command;

import dev.benares.core.moves.MismatchException;
import dev.benares.runner.batch.WorkContext;
import dev.benares.runner.batch.run.AttemptEnd;
import dev.benares.runner.batch.run.RunAttempt;
import dev.benares.runner.plan.RunOutcome;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.Attempts;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.infrastructure.item.ItemWriter;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/** Stores small runs in one transaction: for each its attempt, its chunk and its verdict. One that is at fault fails alone. */
public record SmallRunWriter(WorkContext context, BiConsumer<Long, RunOutcome> outcomes)
        implements ItemWriter<SmallRun> {
    @Override
    public void write(Chunk<? extends SmallRun> runs) {
        context.database()
                .atomically(() ->
                        runs.forEach(run -> outcomes.accept(run.allowed().run().id(), store(run))));
    }

    private RunOutcome store(SmallRun run) {
        RunAttempt attempt = new RunAttempt(context, run.allowed());
        attempt.clock().add(run.elapsed());
        Attempts attempts = context.store().attempts();
        AttemptId id = attempt.id();
        AttemptEnd end = new AttemptEnd(attempt);
        try {
            return context.database().inSavepoint(() -> {
                attempts.commit(
                        id, context.worker(), run::elapsed, () -> run.work().save(id));
                Optional<MismatchException> objection = run.work().objection();
                objection.ifPresent(unused -> end.keepCount());
                return objection.map(end::fail).orElseGet(end::conclude);
            });
        } catch (DataAccessException | TransactionException ofTheDatabase) {
            throw ofTheDatabase;
        } catch (RuntimeException fault) {
            return end.fail(fault);
        }
    }
}
