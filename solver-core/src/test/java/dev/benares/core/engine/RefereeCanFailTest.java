package dev.benares.core.engine;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.Solving;
import dev.benares.Textbook;
import dev.benares.core.grammar.Production;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Position;
import dev.benares.core.moves.Segment;
import dev.benares.core.referee.Referee;
import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Faults are planted between the method and the referee. A tower of 20 disks has 16 blocks, the same 3 again and again. */
class RefereeCanFailTest {
    private static final Puzzle TOWER = Solving.tower(20);
    private static final int OFFSET = 1001;

    enum Fault {
        WRONG,
        DROPPED,
        DOUBLED,
        SWAPPED;

        int plant(byte[] moves, int length) {
            byte move = moves[OFFSET];
            switch (this) {
                case WRONG -> moves[OFFSET] = (byte) (move << 4 & 0xF0 | move >> 4);
                case DROPPED -> System.arraycopy(moves, OFFSET + 1, moves, OFFSET, length - OFFSET - 1);
                case DOUBLED -> System.arraycopy(moves, OFFSET, moves, OFFSET + 1, length - OFFSET);
                case SWAPPED -> {
                    moves[OFFSET] = moves[OFFSET + 1];
                    moves[OFFSET + 1] = move;
                }
            }
            return length + (this == DOUBLED ? 1 : 0) - (this == DROPPED ? 1 : 0);
        }
    }

    static Stream<Arguments> faults() {
        return Arrays.stream(Fault.values())
                .flatMap(fault -> Stream.of(
                        Arguments.of(fault, 0, false), Arguments.of(fault, 9, false), Arguments.of(fault, 9, true)));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void namesTheFirstIllegalMove(Fault fault, int block, boolean replayAll) {
        ByteArrayOutputStream written = new ByteArrayOutputStream();
        Puzzle faulty = Solving.tampered(TOWER, (buffer, length) -> {
            int planted = written.size() == block << 16 ? fault.plant(buffer, length) : length;
            written.write(buffer, 0, planted);
            return planted;
        });
        Solver solver = new Solver(faulty, SolvingMethod.BLOCKS, replayAll);
        assertThatThrownBy(() -> solver.solve(TOWER.allMoves(), () -> false))
                .isInstanceOf(MismatchException.class)
                .hasMessageStartingWith("Move " + firstIllegal(written.toByteArray()) + " is illegal");
    }

    @Test
    void aDroppedLastMoveNamesTheRange() {
        Puzzle faulty = Solving.tampered(TOWER, (buffer, length) -> length - 1);
        assertThatThrownBy(() -> Solving.solve(faulty, SolvingMethod.BLOCKS, MoveRange.of(1, 255)))
                .hasMessage("The referee counted 254 moves, not 255, in moves 1 to 255.");
    }

    @Test
    void aLegalMoveInTheWrongDirectionNamesTheRange() {
        Puzzle faulty = Solving.tampered(TOWER, (buffer, length) -> {
            // The third move should take disk 1 from B to C.
            buffer[2] = 0x10;
            return length;
        });
        assertThatThrownBy(() -> Solving.solve(faulty, SolvingMethod.BLOCKS, MoveRange.of(1, 3)))
                .hasMessageContaining("end of moves 1 to 3")
                .hasMessageContaining("moves from the goal");
    }

    @ParameterizedTest
    @ValueSource(ints = {-1, 1, 2, 6, 65_536, 3 * 65_536})
    void aMethodThatStartsInTheWrongPlaceFails(int shift) {
        MoveRange window = MoveRange.of(100_001, 100_000);
        ByteBuffer shifted = ByteBuffer.wrap(Textbook.moves(20, BigInteger.valueOf(100_001 + shift), 100_000));
        Puzzle faulty = Solving.tampered(TOWER, (buffer, length) -> {
            shifted.get(buffer, 0, length);
            return length;
        });
        assertThatThrownBy(() -> Solving.solve(faulty, SolvingMethod.BLOCKS, window))
                .isInstanceOf(MismatchException.class);
    }

    @Test
    void aWindowOfLegalMovesThatStartsInTheWrongPlaceFails() {
        Production detour = Production.of(Production.move(0x01), Production.move(0x10), TOWER.solution());
        Puzzle late = Solving.withSolution(TOWER, detour, Map.of());
        assertThatThrownBy(() -> Solving.solve(late, SolvingMethod.BLOCKS, MoveRange.of(500, 10)))
                .hasMessageContaining("start of moves 500 to 509");
    }

    @Test
    void anEffectIsNotAppliedWhereItsNeedIsNotMet() {
        Referee referee = new Referee(TOWER.legality());
        List<Segment> aToB = List.of(Segment.ofMoves(new byte[] {0x01}, 1));
        assertThat(referee.measure(new Position("00"), ONE, aToB).end()).isEqualTo(new Position("10"));
        assertThat(referee.measure(new Position("20"), ONE, aToB).end()).isEqualTo(new Position("21"));
        assertThatThrownBy(() -> referee.measure(new Position("10"), ONE, aToB)).hasMessageContaining("smaller disk 1");
    }

    private static int firstIllegal(byte[] moves) {
        List<Deque<Integer>> pegs = List.of(new ArrayDeque<>(), new ArrayDeque<>(), new ArrayDeque<>());
        IntStream.rangeClosed(1, 20).forEach(pegs.get(0)::addLast);
        for (int i = 0; i < moves.length; i++) {
            Integer disk = pegs.get(moves[i] / 16).poll();
            Deque<Integer> target = pegs.get(moves[i] % 16);
            if (disk == null || !target.isEmpty() && target.peek() < disk) {
                return i + 1;
            }
            target.push(disk);
        }
        throw new AssertionError("The fault left every move legal");
    }
}
