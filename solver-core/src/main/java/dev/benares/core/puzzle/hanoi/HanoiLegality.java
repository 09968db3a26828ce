package dev.benares.core.puzzle.hanoi;

import dev.benares.core.referee.Legality;

/** One disk at a time, from the top of a peg, never onto a smaller one. */
final class HanoiLegality implements Legality {
    /** Fewer moves are not worth setting {@link PairwisePlay} up for. */
    private static final int MANY = 255;

    private final int pegs;
    private final Arcs arcs;
    private final String rule;
    private final boolean[] allowed = new boolean[1 << Byte.SIZE];

    /** {@code rule} is the name of the arcs. */
    HanoiLegality(Arcs arcs, String rule) {
        this.arcs = arcs;
        this.rule = rule;
        this.pegs = arcs.pegs();
        for (int from = 0; from < pegs; from++) {
            for (int to = 0; to < pegs; to++) {
                allowed[HanoiMove.of(from, to)] = arcs.allows(from, to);
            }
        }
    }

    @Override
    public int play(long[] board, byte[] moves, int from, int to, long[] tallies) {
        boolean quick = to - from >= MANY && pegs == 3 && rule.equals("classic");
        return quick && PairwisePlay.play(board, moves, from, to - from, tallies)
                ? to
                : playPlainly(board, moves, from, to, tallies);
    }

    int playPlainly(long[] board, byte[] moves, int from, int to, long[] tallies) {
        for (int i = from; i < to; i++) {
            byte move = moves[i];
            if (!allowed[move & 0xFF]) {
                return i;
            }
            long source = board[HanoiMove.from(move)];
            long target = board[HanoiMove.to(move)];
            long disk = Long.lowestOneBit(source);
            if (disk == 0 || (target & (disk - 1)) != 0) {
                return i;
            }
            board[HanoiMove.from(move)] = source ^ disk;
            board[HanoiMove.to(move)] = target | disk;
            tallies[topOf(source)]++;
        }
        return to;
    }

    @Override
    public int pieceMoved(long[] board, byte move) {
        return HanoiMove.from(move) < pegs ? topOf(board[HanoiMove.from(move)]) : 0;
    }

    @Override
    public String objection(long[] board, byte move) {
        int from = HanoiMove.from(move);
        int to = HanoiMove.to(move);
        String source = HanoiMove.pegName(from);
        String target = HanoiMove.pegName(to);
        if (Math.max(from, to) >= pegs) {
            return "there is no peg " + HanoiMove.pegName(Math.max(from, to));
        } else if (from == to) {
            return "it leads from " + source + " to " + source + " itself";
        } else if (!arcs.allows(from, to)) {
            return (rule.equals(Hanoi.OWN_ARCS) ? "the arcs allow" : "the " + rule + " rule allows") + " no move from "
                    + source + " to " + target;
        } else if (board[from] == 0) {
            return "it leads from " + source + " to " + target + ", but " + source + " is empty";
        }
        return "it puts disk " + topOf(board[from]) + " from " + source + " on the smaller disk " + topOf(board[to])
                + " on " + target;
    }

    private static int topOf(long peg) {
        return Long.numberOfTrailingZeros(peg) + 1;
    }
}
