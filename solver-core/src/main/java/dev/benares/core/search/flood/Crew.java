package dev.benares.core.search.flood;

/** Threads that do one job together. */
public interface Crew {
    Crew ALONE = Runnable::run;

    /** Runs the job on each thread, and returns when all have ended. */
    void together(Runnable job);
}
