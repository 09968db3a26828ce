package dev.benares.runner.batch;

import static java.util.Objects.requireNonNull;

import dev.benares.runner.database.Database;
import dev.benares.runner.store.AttemptId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.apache.commons.logging.LogFactory;
import org.springframework.batch.core.configuration.support.MapJobRegistry;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.JobExecutionException;
import org.springframework.batch.core.job.JobInterruptedException;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.job.builder.SimpleJobBuilder;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.job.parameters.JobParametersBuilder;
import org.springframework.batch.core.launch.support.TaskExecutorJobOperator;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.repository.support.JdbcJobRepositoryFactoryBean;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.core.step.builder.ChunkOrientedStepBuilder;
import org.springframework.batch.infrastructure.item.ItemProcessor;
import org.springframework.batch.infrastructure.item.ItemReader;
import org.springframework.batch.infrastructure.item.ItemWriter;
import org.springframework.transaction.annotation.Isolation;

/**
 * Runs chunk steps as Spring Batch jobs on a JDBC job repository, without an application context.
 *
 * <p>Never share one between threads. The repository takes a lock of its own before it asks for a connection, so it would deadlock
 * with a thread that has the database's one connection and wants that lock.
 */
public final class BatchJobs {
    private static final String JOB = "solve";

    private final Database database;
    private final JobRepository repository;
    private final TaskExecutorJobOperator operator = new TaskExecutorJobOperator();

    /** The parts of a step. */
    public record ChunkStep<I, O>(ItemReader<I> reader, ItemProcessor<I, O> processor, ItemWriter<O> writer) {}

    BatchJobs(Database database) {
        this.database = database;
        // Spring Batch's defaults, for the repository and for transactions alike, store nothing.
        JdbcJobRepositoryFactoryBean factory = new JdbcJobRepositoryFactoryBean();
        factory.setDataSource(database.source());
        factory.setTransactionManager(database.transactions());
        // No two processes ever create the same job instance, so there is no race for SERIALIZABLE to settle.
        factory.setIsolationLevelForCreateEnum(Isolation.DEFAULT);
        try {
            factory.afterPropertiesSet();
            repository = requireNonNull(factory.getObject());
            operator.setJobRepository(repository);
            operator.setJobRegistry(new MapJobRegistry());
            operator.afterPropertiesSet();
        } catch (Exception e) {
            throw new IllegalStateException("Cannot set up Spring Batch", e);
        }
    }

    /**
     * Runs an attempt as a job instance of its own, so that no state in Batch's tables can ever block a resume.
     *
     * @param steps by name, each made only when its turn has come, since it may need what the one before has found
     * @return what made it fail, if anything did
     */
    Optional<Throwable> run(AttemptId attempt, Map<String, Supplier<Rounds>> steps) {
        try {
            closeAbandoned(new AttemptId(attempt.run(), attempt.number() - 1));
            List<Step> lazy = steps.entrySet().stream()
                    .map(step -> lazily(step.getKey(), step.getValue()))
                    .toList();
            SimpleJobBuilder job = new JobBuilder(JOB, repository).start(lazy.get(0));
            lazy.stream().skip(1).forEach(job::next);
            return operator.start(job.build(), parameters(attempt)).getAllFailureExceptions().stream()
                    .filter(failure -> !(failure instanceof JobInterruptedException))
                    .findFirst();
        } catch (JobExecutionException | RuntimeException e) {
            return Optional.of(e);
        }
    }

    private Step lazily(String name, Supplier<Rounds> source) {
        return new Step() {
            @Override
            public String getName() {
                return name;
            }

            @Override
            public void execute(StepExecution execution) throws JobInterruptedException {
                try (Rounds rounds = source.get()) {
                    step(name, rounds.step(), rounds.threads(), rounds::betweenRounds)
                            .execute(execution);
                }
            }
        };
    }

    private <I, O> Step step(String name, ChunkStep<I, O> parts, int threads, BooleanSupplier betweenRounds) {
        return new ChunkOrientedStepBuilder<I, O>(name, repository, threads)
                .transactionManager(database.transactions())
                .reader(parts.reader())
                .processor(parts.processor())
                .writer(parts.writer())
                .interruptionPolicy(execution -> {
                    if (!betweenRounds.getAsBoolean()) {
                        throw new JobInterruptedException("Paused");
                    }
                })
                .build();
    }

    /** A killed attempt's execution would otherwise stay STARTED in the history for ever. */
    private void closeAbandoned(AttemptId previous) {
        try {
            JobExecution execution =
                    previous.number() == 0 ? null : repository.getLastJobExecution(JOB, parameters(previous));
            if (execution != null && execution.isRunning()) {
                operator.recover(execution);
            }
        } catch (RuntimeException e) {
            // Such as one that another version of Spring Batch wrote. History must never block a resume.
            LogFactory.getLog(BatchJobs.class).info("Cannot close the execution of " + previous, e);
        }
    }

    private static JobParameters parameters(AttemptId attempt) {
        return new JobParametersBuilder()
                .addLong("run", attempt.run())
                .addLong("attempt", (long) attempt.number())
                .toJobParameters();
    }
}
