package dev.benares.runner.database.h2;

import java.lang.reflect.Field;

/**
 * Whatever its settings, H2 writes to every open file as Java begins to exit (h2database #4224). That write has no turn:
 * it may fall within a transaction, and between two it looks like another program's.
 */
final class ExitHook {
    private ExitHook() {}

    /** Tells H2 that its hook has run, so that it lists no more files. Every commit is written already. */
    static void disarm() {
        try {
            Class<?> hook = Class.forName("org.h2.engine.OnExitDatabaseCloser");
            Field terminated = hook.getDeclaredField("terminated");
            terminated.setAccessible(true);
            synchronized (hook) {
                terminated.setBoolean(null, true);
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This version of H2 has another exit hook", e);
        }
    }
}
