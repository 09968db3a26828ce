package dev.benares.runner.database;

/** A lock, held until it is closed or its process dies. */
public interface Hold extends AutoCloseable {
    @Override
    void close();
}
