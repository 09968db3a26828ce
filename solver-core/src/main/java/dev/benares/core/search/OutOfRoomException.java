package dev.benares.core.search;

/** A search has outgrown its memory or its disk. What it has found so far stands. The message is meant for the user. */
public final class OutOfRoomException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public OutOfRoomException(String message) {
        super(message);
    }
}
