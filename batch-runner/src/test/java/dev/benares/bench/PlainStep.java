package dev.benares.bench;

import dev.benares.core.runs.Figures;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.time.Stopwatch;
import java.util.PrimitiveIterator;
import java.util.stream.LongStream;
import org.springframework.batch.core.configuration.support.MapJobRegistry;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.launch.support.TaskExecutorJobOperator;
import org.springframework.batch.core.repository.JobRepository;
import org.springframework.batch.core.repository.support.JdbcJobRepositoryFactoryBean;
import org.springframework.batch.core.step.Step;
import org.springframework.batch.core.step.builder.ChunkOrientedStepBuilder;
import org.springframework.batch.infrastructure.item.database.builder.JdbcBatchItemWriterBuilder;

/** The baseline of {@code --store rows}: a Spring Batch step as a tutorial has it, with a row an item, and no checking. */
public final class PlainStep {
    private static final int ITEMS_A_COMMIT = 1000;

    private PlainStep() {}

    /** The arguments are the database, the rows to write, and the table's key. Prints the rows a second. */
    public static void main(String[] args) throws Exception {
        long rows = Long.parseLong(args[1]);
        try (Database database = Database.open(DatabaseFile.at(args[0]), Access.WORK, notice -> {})) {
            database.jdbc()
                    .execute("CREATE TABLE plain (run BIGINT, step BIGINT, disk SMALLINT, code SMALLINT, PRIMARY KEY ("
                            + args[2] + "))");
            JdbcJobRepositoryFactoryBean factory = new JdbcJobRepositoryFactoryBean();
            factory.setDataSource(database.source());
            factory.setTransactionManager(database.transactions());
            factory.afterPropertiesSet();
            JobRepository repository = factory.getObject();
            PrimitiveIterator.OfLong steps = LongStream.rangeClosed(1, rows).iterator();
            Step step = new ChunkOrientedStepBuilder<Long, Long>("plain", repository, ITEMS_A_COMMIT)
                    .transactionManager(database.transactions())
                    .reader(() -> steps.hasNext() ? steps.next() : null)
                    .writer(new JdbcBatchItemWriterBuilder<Long>()
                            .dataSource(database.source())
                            .sql("INSERT INTO plain VALUES (1, ?, ?, ?)")
                            .itemPreparedStatementSetter((move, insert) -> {
                                insert.setLong(1, move);
                                insert.setInt(2, Long.numberOfTrailingZeros(move) + 1);
                                insert.setLong(3, 16 * ((move & (move - 1)) % 3) + ((move | (move - 1)) + 1) % 3);
                            })
                            .build())
                    .build();
            TaskExecutorJobOperator operator = new TaskExecutorJobOperator();
            operator.setJobRepository(repository);
            operator.setJobRegistry(new MapJobRegistry());
            operator.afterPropertiesSet();
            Stopwatch watch = new Stopwatch();
            operator.start(new JobBuilder("plain", repository).start(step).build(), new JobParameters());
            double seconds = Figures.seconds(watch.elapsed());
            System.out.println(database.jdbc().queryForObject("SELECT COUNT(*) FROM plain", Long.class) / seconds);
        }
    }
}
