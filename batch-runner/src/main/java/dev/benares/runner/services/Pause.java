package dev.benares.runner.services;

/**
 * The flag that ends work at the next block, with a checkpoint. Spring Batch's own stop races the step, and
 * interrupting a thread would close the database file.
 */
public final class Pause {
    private volatile boolean requested;

    public void request() {
        requested = true;
    }

    public boolean isRequested() {
        return requested;
    }
}
