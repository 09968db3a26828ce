package dev.benares.cli;

/** The exit codes, which scripts rely on. After SIGINT or SIGTERM the JVM itself gives 130 or 143. */
final class ExitCode {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;
    static final int BUSY = 3;

    private ExitCode() {}
}
