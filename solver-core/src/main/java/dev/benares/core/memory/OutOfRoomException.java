package dev.benares.core.memory;

/** Work has outgrown its memory or its disk. What it has found so far stands. The message is meant for the user. */
public final class OutOfRoomException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean overLimit;

    public OutOfRoomException(String message) {
        this(message, false);
    }

    /** {@code overLimit} is for work that needs more memory than it is allowed. */
    public OutOfRoomException(String message, boolean overLimit) {
        super(message);
        this.overLimit = overLimit;
    }

    public boolean isOverLimit() {
        return overLimit;
    }
}
