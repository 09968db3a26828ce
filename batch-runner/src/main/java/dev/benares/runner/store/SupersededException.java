package dev.benares.runner.store;

/** An attempt tried to write after it had ended, or after another had begun. */
public final class SupersededException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    SupersededException(AttemptId attempt) {
        super("Run " + attempt.run() + " was taken over by another attempt. This one leaves it alone.");
    }
}
