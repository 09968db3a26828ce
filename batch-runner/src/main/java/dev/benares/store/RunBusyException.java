package dev.benares.store;

import dev.benares.database.BusyException;
import dev.benares.runs.Run;

/** Another live process is working on the run. */
public final class RunBusyException extends BusyException {
    private static final long serialVersionUID = 1L;

    public RunBusyException(Run run) {
        super("Another process is working on " + run.label() + ". Watch it with 'benares show " + run.id()
                + "', or pause it with 'benares stop " + run.id() + "'.");
    }
}
