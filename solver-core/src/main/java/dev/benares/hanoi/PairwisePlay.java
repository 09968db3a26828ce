package dev.benares.hanoi;

import java.util.Arrays;

/**
 * A quick way to play many moves under the classic rule on three pegs. Every move is first played against disks 1 and
 * 2; one that touches neither's peg is a larger disk's, and goes on to be played against disks 3 and 4, and so on.
 *
 * <p>It guesses which of the two each move is for, and so needs neither a branch nor a tally in its loop. The guess is
 * checked like the move itself. Where either is wrong nothing is changed, and {@link HanoiRules} plays the plain way.
 */
final class PairwisePlay {
    private static final int PEGS = 3;

    /** A state is the pegs of two disks, times this. Shifting a move's row by a state brings up the state after it. */
    private static final int STATE_BITS = 6;

    private static final int STATE_MASK = (1 << STATE_BITS) - 1;

    /** No move leads out of this state. */
    private static final int REFUSED = PEGS * PEGS;

    private static final long[] BY_SMALLER = rows(Mover.SMALLER);
    private static final long[] BY_LARGER = rows(Mover.LARGER);
    private static final long[] BY_NEITHER = rows(Mover.NEITHER);

    private enum Mover {
        SMALLER,
        LARGER,
        NEITHER
    }

    private PairwisePlay() {}

    /** Plays all {@code count} moves and returns true, or else changes nothing. */
    static boolean play(long[] board, byte[] moves, int from, int count, long[] tallies) {
        int disks = Integer.SIZE - Integer.numberOfLeadingZeros(count);
        if (disks > Long.bitCount(board[0] | board[1] | board[2])) {
            return false;
        }
        int[] pegs = new int[disks + 1];
        byte[] handedOn = new byte[count / 4];
        for (int disk = 0; disk < disks; disk += 2) {
            int before = pegOf(board, disk) + PEGS * pegOf(board, disk + 1);
            int after = disk == 0
                    ? playPair(before, moves, from, count, handedOn)
                    : playPair(before, handedOn, 0, count >> disk, handedOn);
            if (after == REFUSED) {
                return false;
            }
            pegs[disk] = after % PEGS;
            pegs[disk + 1] = after / PEGS;
        }
        for (int disk = 0; disk < disks; disk++) {
            board[pegOf(board, disk)] ^= 1L << disk;
            board[pegs[disk]] ^= 1L << disk;
            // The moves that reached this disk, less those that it handed on.
            tallies[disk + 1] += (count >> disk) - (count >> (disk + 1));
        }
        return true;
    }

    private static int playPair(int before, byte[] moves, int from, int count, byte[] handedOn) {
        long state = (long) before * STATE_BITS;
        int fours = count / 4;
        for (int i = 0; i < fours; i++) {
            int at = from + 4 * i;
            byte fourth = moves[at + 3];
            state = BY_SMALLER[moves[at] & 0xFF] >>> state;
            state = BY_LARGER[moves[at + 1] & 0xFF] >>> state;
            state = BY_SMALLER[moves[at + 2] & 0xFF] >>> state;
            state = BY_NEITHER[fourth & 0xFF] >>> state;
            handedOn[i] = fourth;
        }
        for (int i = 4 * fours; i < count; i++) {
            state = (i % 2 == 0 ? BY_SMALLER : BY_LARGER)[moves[from + i] & 0xFF] >>> state;
        }
        return (int) (state & STATE_MASK) / STATE_BITS;
    }

    /** Disks count from 0 here. */
    private static int pegOf(long[] board, int disk) {
        return (int) (((board[1] >>> disk) & 1) + 2 * ((board[2] >>> disk) & 1));
    }

    private static long[] rows(Mover mover) {
        long[] rows = new long[1 << Byte.SIZE];
        Arrays.fill(rows, row(0, 0, mover));
        for (int from = 0; from < PEGS; from++) {
            for (int to = 0; to < PEGS; to++) {
                rows[HanoiMove.of(from, to)] = row(from, to, mover);
            }
        }
        return rows;
    }

    /** The row of a move from a peg to itself refuses in every state, as that of any byte that is no move must. */
    private static long row(int from, int to, Mover mover) {
        long row = 0;
        for (int state = 0; state <= REFUSED; state++) {
            row |= ((long) after(state, from, to, mover) * STATE_BITS) << (state * STATE_BITS);
        }
        return row;
    }

    private static int after(int state, int from, int to, Mover mover) {
        if (state == REFUSED || from == to) {
            return REFUSED;
        }
        int smaller = state % PEGS;
        int larger = state / PEGS;
        boolean clearOfSmaller = from != smaller && to != smaller;
        return switch (mover) {
            case SMALLER -> from == smaller ? to + PEGS * larger : REFUSED;
            case LARGER -> clearOfSmaller && from == larger ? smaller + PEGS * to : REFUSED;
            case NEITHER -> clearOfSmaller && from != larger && to != larger ? state : REFUSED;
        };
    }
}
