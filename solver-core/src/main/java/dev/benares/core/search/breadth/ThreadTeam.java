package dev.benares.core.search.breadth;

/** Threads that do one job together. */
public interface ThreadTeam {
    ThreadTeam ALONE = Runnable::run;

    /** Runs the job on each thread, and returns when all have ended. */
    void together(Runnable job);
}
