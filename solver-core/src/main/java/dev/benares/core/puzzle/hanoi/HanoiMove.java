package dev.benares.core.puzzle.hanoi;

/** A move as one byte: 16 × from + to. */
public final class HanoiMove {
    private HanoiMove() {}

    public static byte of(int from, int to) {
        return (byte) (from << 4 | to);
    }

    public static int from(byte move) {
        return move >> 4 & 0xF;
    }

    public static int to(byte move) {
        return move & 0xF;
    }

    static String pegName(int peg) {
        return String.valueOf((char) ('A' + peg));
    }
}
