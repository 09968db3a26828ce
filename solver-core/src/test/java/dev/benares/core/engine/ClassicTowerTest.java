package dev.benares.core.engine;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.Solving;
import dev.benares.Textbook;
import dev.benares.core.moves.CheckedMoves;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Stretch;
import dev.benares.core.referee.Playback;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassicTowerTest {
    private static final Puzzle LEGEND = Solving.tower(64);

    @Test
    void fourDisksGiveTheMovesOfTheBook() {
        Puzzle tower = Solving.tower(4);
        CheckedMoves moves = Solving.solve(tower);
        List<String> read = new ArrayList<>();
        new Playback(tower.legality()).read(moves, tower.allMoves(), (first, bytes, pieces) -> {
            for (int i = 0; i < bytes.length; i++) {
                read.add(String.join("", tower.notation().fields(pieces[i], bytes[i])));
            }
        });
        assertThat(String.join(" ", read)).isEqualTo("1AB 2AC 1BC 3AB 1CA 2CB 1AB 4AC 1BC 2BA 1CA 3BC 1AB 2AC 1BC");
        assertThat(moves.stretch().checksum()).hasToString("75616c77");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 15, 16, 17, 31, 32, 33})
    void wholeTowersEqualTheTextbook(int disks) {
        Puzzle tower = Solving.tower(disks);
        Stretch measured = Solving.solve(tower).stretch();
        assertThat(measured.range().count().longValueExact()).isEqualTo((1L << disks) - 1);
        assertThat(measured.checksum()).hasToString(Textbook.checksum(disks));
        assertThat(measured.tallies()).isEqualTo(tower.formula().tallies());
    }

    @ParameterizedTest
    @CsvSource({
        "1,1",
        "2147483548,200",
        "4294967196,200",
        "9223372036854775807,3",
        "9223372036854675807,300000",
        "18446744073709551615,1",
        "18446744073709351616,200000"
    })
    void windowsOfTheLegendEqualTheTextbook(BigInteger first, int count) {
        assertEqualsTextbook(first, count);
    }

    @Property(seed = "2", tries = 30)
    void anyWindowOfTheLegendEqualsTheTextbook(@ForAll long seed, @ForAll @IntRange(min = 1, max = 200_000) int count) {
        assertEqualsTextbook(
                new BigInteger(64, new Random(seed))
                        .subtract(BigInteger.valueOf(count))
                        .max(ONE),
                count);
    }

    private static void assertEqualsTextbook(BigInteger first, int count) {
        MoveRange window = new MoveRange(first, BigInteger.valueOf(count));
        CheckedMoves moves = Solving.solve(LEGEND, SolvingMethod.BLOCKS, window);
        byte[] expected = Textbook.moves(64, first, count);
        assertThat(Solving.bytes(LEGEND, moves, window)).isEqualTo(expected);
        assertThat(moves.stretch().checksum()).hasToString(Textbook.checksum(expected));
    }

    @Property(seed = "3", tries = 20)
    void cutsAndStopsLeaveOneChecksum(@ForAll long seed, @ForAll boolean replayAll) {
        Random random = new Random(seed);
        Puzzle tower = Solving.tower(21);
        Solver solver = new Solver(tower, SolvingMethod.BLOCKS, replayAll);
        Stretch done = Stretch.empty(ONE, tower.start());
        while (!done.range().equals(tower.allMoves())) {
            MoveRange rest =
                    MoveRange.between(done.range().next(), tower.allMoves().next());
            MoveRange range =
                    tower.solution().cut(rest, BigInteger.valueOf(1 + random.nextInt(1 << random.nextInt(21))));
            CheckedMoves moves = solver.solve(range, () -> random.nextInt(10) == 0);
            new Verifier(tower).verify(moves);
            done = done.followedBy(moves.stretch());
        }
        assertThat(done.checksum()).hasToString(Textbook.checksum(21));
        assertThat(done.playedSingly().equals(tower.formula().moves())).isEqualTo(replayAll);
    }

    @Test
    void aHugeChunkRefersToFewSegmentsAndIsReadFromTheMiddle() {
        MoveRange first = LEGEND.solution().cut(LEGEND.allMoves(), BigInteger.valueOf(1_234_567_890));
        MoveRange second = LEGEND.solution()
                .cut(MoveRange.between(first.next(), LEGEND.allMoves().next()), BigInteger.TEN.pow(9));
        CheckedMoves moves = Solving.solve(LEGEND, SolvingMethod.BLOCKS, second);
        assertThat(moves.segments()).hasSizeLessThan(50);
        MoveRange window = MoveRange.of(2_000_000_000L, 100);
        assertThat(Solving.bytes(LEGEND, moves, window)).isEqualTo(Textbook.moves(64, window.first(), 100));
    }
}
