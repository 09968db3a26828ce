package dev.benares.core.puzzle.hanoi;

import java.util.Arrays;

/**
 * A quick way to play many moves under the classic rule on three pegs. Every move is first played against disks 1 and
 * 2; one that touches neither's peg is a larger disk's, and goes on to be played against disks 3 and 4, and so on.
 *
 * <p>It guesses which of the two each move is for, and so needs neither a branch nor a tally in its loop. The guess is
 * checked like the move itself. Where either is wrong nothing is changed, and {@link HanoiLegality} plays the plain way.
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

    /** The guess, for every four moves that reach a pair. */
    private static final long[][] IN_TURN = {BY_SMALLER, BY_LARGER, BY_SMALLER, BY_NEITHER};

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
        // A pass plays two pairs.
        int[] states = new int[disks / 2 + 2];
        Arrays.setAll(states, pair -> pegOf(board, 2 * pair) + PEGS * pegOf(board, 2 * pair + 1));
        byte[] handedOn = new byte[count / 16];
        pass(states, 0, moves, from, count, handedOn);
        for (int disk = 4; disk < disks; disk += 4) {
            pass(states, disk / 2, handedOn, 0, count >> disk, handedOn);
        }
        if (Arrays.stream(states).anyMatch(state -> state == REFUSED)) {
            return false;
        }
        for (int disk = 0; disk < disks; disk++) {
            board[pegOf(board, disk)] ^= 1L << disk;
            board[disk % 2 == 0 ? states[disk / 2] % PEGS : states[disk / 2] / PEGS] ^= 1L << disk;
            // The moves that reached this disk, less those that it handed on.
            tallies[disk + 1] += (count >> disk) - (count >> (disk + 1));
        }
        return true;
    }

    /** Plays moves against a pair and the next, and hands on those that are for neither. The launcher names it, so that it is inlined. */
    private static void pass(int[] states, int pair, byte[] moves, int from, int count, byte[] handedOn) {
        long low = (long) states[pair] * STATE_BITS;
        long high = (long) states[pair + 1] * STATE_BITS;
        int whole = count / 16;
        for (int i = 0; i < whole; i++) {
            int at = from + 16 * i;
            low = playFour(low, moves, at, 1);
            low = playFour(low, moves, at + 4, 1);
            low = playFour(low, moves, at + 8, 1);
            low = playFour(low, moves, at + 12, 1);
            high = playFour(high, moves, at + 3, 4);
            handedOn[i] = moves[at + 15];
        }
        for (int i = 16 * whole; i < count; i++) {
            int move = moves[from + i] & 0xFF;
            low = IN_TURN[i % 4][move] >>> low;
            high = i % 4 == 3 ? IN_TURN[i / 4 % 4][move] >>> high : high;
        }
        states[pair] = (int) (low & STATE_MASK) / STATE_BITS;
        states[pair + 1] = (int) (high & STATE_MASK) / STATE_BITS;
    }

    private static long playFour(long before, byte[] moves, int at, int stride) {
        long state = BY_SMALLER[moves[at] & 0xFF] >>> before;
        state = BY_LARGER[moves[at + stride] & 0xFF] >>> state;
        state = BY_SMALLER[moves[at + 2 * stride] & 0xFF] >>> state;
        return BY_NEITHER[moves[at + 3 * stride] & 0xFF] >>> state;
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
