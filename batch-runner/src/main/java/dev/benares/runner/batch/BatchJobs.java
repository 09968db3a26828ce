package dev.benares.runner.batch;

import static java.util.Objects.requireNonNull;

import dev.benares.core.runs.RunStatus;
import dev.benares.runner.database.Database;
import dev.benares.runner.threads.Daemons;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.aopalliance.intercept.MethodInterceptor;
import org.apache.commons.logging.LogFactory;
import org.springframework.aop.framework.Advised;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.core.configuration.support.MapJobRegistry;
import org.springframework.batch.core.job.Job;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.JobExecutionException;
import org.springframework.batch.core.job.JobInterruptedException;
import org.springframework.batch.core.job.builder.FlowBuilder;
import org.springframework.batch.core.job.builder.FlowJobBuilder;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.job.flow.Flow;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.launch.JobOperator;
import org.springframework.batch.core.launch.JobRestartException;
import org.springframework.batch.core.launch.support.TaskExecutorJobOperator;
import org.springframework.batch.core.listener.JobExecutionListener;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.repository.support.JdbcJobRepositoryFactoryBean;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.builder.ChunkOrientedStepBuilder;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.core.step.tasklet.Tasklet;
import org.springframework.batch.core.step.tasklet.TaskletStep;
import org.springframework.core.task.TaskExecutor;
import org.springframework.transaction.annotation.Isolation;

/** Builds and launches jobs on a JDBC job repository, without an application context. Any thread may use it. */
public final class BatchJobs {
    private final Database database;
    private final JobRepository repository;

    public BatchJobs(Database database) {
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
        } catch (Exception e) {
            throw new IllegalStateException("Cannot set up Spring Batch", e);
        }
        // The repository has locks of its own. A thread that took one before the connection would deadlock with one
        // that did the opposite.
        ((Advised) repository).addAdvice((MethodInterceptor) call -> {
            database.takeTurn();
            return call.proceed();
        });
    }

    public JobRepository repository() {
        return repository;
    }

    /** Every step may start again after it has completed, since only the stored runs say what is left to do. */
    public <I, O> ChunkOrientedStepBuilder<I, O> chunkStep(String name, int chunkSize) {
        return new ChunkOrientedStepBuilder<I, O>(name, repository, chunkSize)
                .transactionManager(database.transactions())
                .allowStartIfComplete(true);
    }

    public TaskletStep taskletStep(String name, Tasklet tasklet) {
        return new StepBuilder(name, repository)
                .tasklet(tasklet, database.transactions())
                .allowStartIfComplete(true)
                .build();
    }

    /** Runs some flows side by side. {@code ended} is called on the thread of each, however it ends. */
    public static Flow sideBySide(List<Flow> flows, Runnable ended) {
        TaskExecutor threads = flow -> Daemons.start("benares-step", () -> {
            try {
                flow.run();
            } finally {
                ended.run();
            }
        });
        return flows.size() == 1
                ? flows.get(0)
                : new FlowBuilder<Flow>("split")
                        .split(threads)
                        .add(flows.toArray(Flow[]::new))
                        .build();
    }

    public static Flow flowOf(Step step) {
        return new FlowBuilder<Flow>(step.getName()).start(step).build();
    }

    /** A job of some flows, one after another. */
    public Job job(String name, List<Flow> flows, JobExecutionListener listener) {
        FlowBuilder<FlowJobBuilder> job =
                new JobBuilder(name, repository).listener(listener).start(flows.get(0));
        flows.stream().skip(1).forEach(job::next);
        return job.build().build();
    }

    /** Runs a new instance to its end. */
    public JobExecution start(Job job, JobParameters parameters) throws JobExecutionException {
        return operatorOf(List.of()).start(job, parameters);
    }

    /** Restarts the instance that an earlier execution is of, and runs it to its end. No live process may be working on it. */
    public JobExecution restart(Job job, long earlier) throws JobExecutionException {
        JobOperator operator = operatorOf(List.of(job));
        List<JobExecution> executions = repository.getJobExecutions(
                requireNonNull(repository.getJobExecution(earlier)).getJobInstance());
        if (executions.stream()
                .flatMap(one -> one.getStepExecutions().stream())
                .anyMatch(step -> step.getStatus() == BatchStatus.ABANDONED)) {
            throw new JobRestartException("A restart would skip a step that was abandoned");
        }
        JobExecution last = Collections.max(executions, Comparator.comparingLong(JobExecution::getId));
        return operator.restart(last.isRunning() ? operator.recover(last) : last);
    }

    /** Marks the execution of a process that has died as failed, if that can be read. */
    public void recover(long dead) {
        try {
            operatorOf(List.of()).recover(requireNonNull(repository.getJobExecution(dead)));
        } catch (RuntimeException e) {
            LogFactory.getLog(BatchJobs.class).info("Cannot recover execution " + dead, e);
        }
    }

    private JobOperator operatorOf(List<Job> restartable) {
        try {
            MapJobRegistry registry = new MapJobRegistry();
            for (Job job : restartable) {
                registry.register(job);
            }
            TaskExecutorJobOperator operator = new TaskExecutorJobOperator();
            operator.setJobRepository(repository);
            operator.setJobRegistry(registry);
            operator.afterPropertiesSet();
            return operator;
        } catch (Exception e) {
            throw new IllegalStateException("Cannot set up Spring Batch", e);
        }
    }

    /** Gives an execution that is ending the status of its runs, since its steps may all complete and yet leave work undone. */
    public static void setStatus(JobExecution execution, RunStatus runs) {
        BatchStatus status =
                switch (runs) {
                    case COMPLETED -> BatchStatus.COMPLETED;
                    case FAILED, INTERRUPTED -> BatchStatus.FAILED;
                    default -> BatchStatus.STOPPED;
                };
        if (execution.getStatus() != status && execution.getStatus() != BatchStatus.UNKNOWN) {
            execution.setStatus(status);
            execution.setExitStatus(new ExitStatus(status.name()));
        }
    }

    /** What made an execution fail, without Spring Batch's wrappings. A pause is no failure. */
    public static Optional<Throwable> failureOf(JobExecution execution) {
        return Stream.concat(
                        execution.getStepExecutions().stream().flatMap(step -> step.getFailureExceptions().stream()),
                        execution.getFailureExceptions().stream())
                .map(BatchJobs::unwrapped)
                .filter(failure -> !(failure instanceof JobInterruptedException))
                .findFirst();
    }

    private static Throwable unwrapped(Throwable failure) {
        Throwable cause = failure.getCause();
        boolean wrapping = failure instanceof ExecutionException
                || failure.getClass().getName().startsWith("org.springframework.batch");
        return wrapping && cause != null ? unwrapped(cause) : failure;
    }
}
