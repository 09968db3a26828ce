package dev.benares.runner.plan;

import java.util.Map;

/**
 * Where runs can be done.
 *
 * @param threads those of all workers together
 * @param homes by group, the live worker that has its journal
 */
public record Places(Site site, int threads, Map<String, Worker> homes) {
    /** Only the allowances of its runs limit it. */
    public static final Places THIS_MACHINE = new Places(Site.THIS_MACHINE, Integer.MAX_VALUE, Map.of());

    /** Who does the work. */
    public enum Site {
        THIS_MACHINE,
        WORKERS
    }

    /** A worker, by its name. */
    public record Worker(String worker, int threads) {}
}
