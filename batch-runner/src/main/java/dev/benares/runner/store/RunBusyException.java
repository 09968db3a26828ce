package dev.benares.runner.store;

import dev.benares.runner.database.BusyException;

/** Another live process is working on the run. */
public final class RunBusyException extends BusyException {
    private static final long serialVersionUID = 1L;

    public RunBusyException(long run, String label) {
        super("Another process is working on " + label + ". Watch it with 'benares show " + run
                + "', or pause it with 'benares stop " + run + "'.");
    }
}
