package dev.benares.runner.cli;

/** The exit codes, which scripts rely on. After SIGINT or SIGTERM the JVM itself gives 130 or 143. */
public final class ExitCode {
    public static final int DONE = 0;
    public static final int FAILED = 1;
    public static final int BAD_INPUT = 2;
    public static final int BUSY = 3;

    private ExitCode() {}
}
