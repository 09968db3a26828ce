package dev.benares.core.puzzle.hanoi;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Textbook;
import dev.benares.core.moves.Position;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PairwisePlayTest {
    private static final HanoiLegality RULES = new HanoiLegality(TowerRule.CLASSIC.on(3), "classic");
    private static final int DISKS = 11;

    @Property(seed = "1", tries = 300)
    void playsASolutionAsThePlainWayDoes(@ForAll @net.jqwik.api.constraints.IntRange(max = 2047) int count) {
        assertThat(agreesWithThePlainWay(Textbook.moves(DISKS, ONE, count))).isTrue();
    }

    @Test
    void takesNoWrongMoveAnywhere() {
        byte[] solution = Textbook.moves(DISKS, ONE, 300);
        int taken = 0;
        for (int at = 0; at < solution.length; at++) {
            for (int wrong : new int[] {0x00, 0x01, 0x02, 0x03, 0x10, 0x11, 0x12, 0x20, 0x21, 0x22, 0x30, 0x81, 0xFF}) {
                byte[] moves = solution.clone();
                moves[at] = (byte) wrong;
                taken += agreesWithThePlainWay(moves) ? 1 : 0;
            }
        }
        // Only where the byte is the one that was there.
        assertThat(taken).isEqualTo(solution.length);
    }

    @Test
    void movesNoDiskThatIsNotThere() {
        long[] board = Position.allAt(0, 8).board();
        byte[] moves = Textbook.moves(10, ONE, 300);
        assertThat(RULES.play(board, moves, 0, moves.length, new long[65])).isEqualTo(255);
    }

    /** Returns whether the quick way took the moves. */
    private static boolean agreesWithThePlainWay(byte[] moves) {
        long[] quickBoard = Position.allAt(0, DISKS).board();
        long[] plainBoard = quickBoard.clone();
        long[] quickTallies = new long[DISKS + 1];
        long[] plainTallies = quickTallies.clone();
        byte[] shifted = new byte[moves.length + 3];
        System.arraycopy(moves, 0, shifted, 3, moves.length);
        boolean taken = PairwisePlay.play(quickBoard, shifted, 3, moves.length, quickTallies);
        if (taken) {
            assertThat(RULES.playPlainly(plainBoard, moves, 0, moves.length, plainTallies))
                    .isEqualTo(moves.length);
        }
        assertThat(quickBoard).isEqualTo(plainBoard);
        assertThat(quickTallies).isEqualTo(plainTallies);
        return taken;
    }
}
