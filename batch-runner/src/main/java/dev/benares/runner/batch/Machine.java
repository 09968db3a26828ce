package dev.benares.runner.batch;

import dev.benares.core.runs.Figures;

/** Describes this computer for the record of an attempt. It leaves the host's name out, since reports are handed on. */
final class Machine {
    static final String DESCRIPTION = Figures.count(Runtime.getRuntime().availableProcessors(), "core") + ", "
            + System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", Java "
            + System.getProperty("java.version");

    private Machine() {}
}
