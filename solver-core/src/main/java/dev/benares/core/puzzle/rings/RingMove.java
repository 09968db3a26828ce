package dev.benares.core.puzzle.rings;

/** A move as one byte: 2 × ring, plus 1 if it goes on. */
final class RingMove {
    /** Rings 1 and 2, moving as one. */
    static final int PAIR = 0;

    static final int OFF = 0;
    static final int ON = 1;

    private RingMove() {}

    static byte of(int ring, boolean on) {
        return (byte) (2 * ring + (on ? ON : OFF));
    }

    static int ring(byte move) {
        return (move & 0xFF) >> 1;
    }

    /** {@link #ON} or {@link #OFF}. */
    static int place(byte move) {
        return move & 1;
    }

    static String action(byte move) {
        return place(move) == ON ? "on" : "off";
    }
}
