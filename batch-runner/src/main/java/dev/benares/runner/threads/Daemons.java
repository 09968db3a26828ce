package dev.benares.runner.threads;

import java.util.concurrent.ThreadFactory;

/** Threads that never keep the process alive. */
public final class Daemons {
    private Daemons() {}

    public static ThreadFactory named(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    public static void start(String name, Runnable work) {
        named(name).newThread(work).start();
    }
}
