package dev.benares.runner.batch;

/** Where an attempt's items are done: on this process's threads, or by workers. */
public interface Rounds extends AutoCloseable {
    BatchJobs.ChunkStep<?, ?> step();

    /** How many items a round has. */
    default int threads() {
        return 1;
    }

    /** Called outside any transaction, before each round; false pauses the job. */
    boolean betweenRounds();

    @Override
    default void close() {}
}
