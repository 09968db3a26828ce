package dev.benares.runner.app;

import static java.math.BigInteger.ONE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.engine.Drawing;
import dev.benares.core.engine.Formula;
import dev.benares.core.engine.MoveCount;
import dev.benares.core.engine.Notation;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.grading.Game;
import dev.benares.core.grading.Goal;
import dev.benares.core.grading.Grade;
import dev.benares.core.grading.Grader;
import dev.benares.core.grading.ListForm;
import dev.benares.core.grading.Move;
import dev.benares.core.grading.PieceGame;
import dev.benares.core.grading.Play;
import dev.benares.core.grading.text.Template;
import dev.benares.core.grammar.Production;
import dev.benares.core.moves.Position;
import dev.benares.core.options.Option;
import dev.benares.core.options.Values;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.SizedFamily;
import dev.benares.core.puzzle.Verb;
import dev.benares.core.referee.Legality;
import dev.benares.core.search.breadth.CensusPlan;
import dev.benares.runner.cli.ProductTest;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A new family of puzzles is one class: this one counts in binary, a lamp for each bit, by the Gray code. */
class ToyFamilyTest extends ProductTest {
    /** A move is the number of the lamp that is switched. Any lamp may be, so only the formula makes it a puzzle. */
    private static final class Lamps implements SizedFamily, Legality, Notation {
        @Override
        public String summary() {
            return "A row of lamps.";
        }

        @Override
        public List<Option<?>> options(Verb verb) {
            return List.of();
        }

        @Override
        public List<IntFunction<PuzzleSpec>> variants(Values values) {
            return List.of(lamps -> new PuzzleSpec(name(), lamps, "gray", 0, null, null));
        }

        @Override
        public Grader grader(Goal goal, Values values) {

            return new Grader() {
                @Override
                protected boolean isName(String word) {
                    return false;
                }

                @Override
                protected Move.Form formOf(Template template) {
                    return ListForm.of(template);
                }

                @Override
                protected long fewest() {
                    return goal.fewest();
                }

                @Override
                protected String usualPattern() {
                    return "{piece}";
                }

                @Override
                protected Play play(List<Move> moves) {
                    PieceGame game = new PieceGame(goal);
                    return new Play() {
                        @Override
                        public void play(Move move) {
                            game.play(Byte.parseByte(move.piece()), move.line());
                        }

                        @Override
                        public Game game() {
                            return game;
                        }

                        @Override
                        public Grade grade() {
                            return game.grade(List.of());
                        }
                    };
                }
            };
        }

        @Override
        public String name() {
            return "lamps";
        }

        @Override
        public String title(PuzzleSpec spec) {
            return "A row of lamps";
        }

        @Override
        public String pieceNoun() {
            return "lamp";
        }

        @Override
        public void check(PuzzleSpec spec) {
            CensusPlan.checkedSize(spec.size());
        }

        @Override
        public MoveCount count(PuzzleSpec spec) {
            return new MoveCount(
                    size -> ONE.shiftLeft(size).subtract(ONE), "2^n − 1", "T(n) = 2T(n−1) + 1", 2.0, false);
        }

        @Override
        public Puzzle puzzle(PuzzleSpec spec) {
            Production all = Production.NOTHING;
            for (int lamp = 1; lamp <= spec.size(); lamp++) {
                all = Production.of(all, Production.move(lamp), all);
            }
            return new Puzzle(
                    spec,
                    Position.allAt(0, spec.size()),
                    new Position("0".repeat(spec.size() - 1) + "1"),
                    all,
                    this,
                    new Formula(count(spec).of(spec.size()), null, count(spec).tallies(spec.size())),
                    this,
                    Map.of());
        }

        @Override
        public int play(long[] board, byte[] moves, int from, int to, long[] tallies) {
            for (int i = from; i < to; i++) {
                board[0] ^= 1L << (moves[i] - 1);
                board[1] ^= 1L << (moves[i] - 1);
                tallies[moves[i]]++;
            }
            return to;
        }

        @Override
        public int pieceMoved(long[] board, byte move) {
            return move;
        }

        @Override
        public String objection(long[] board, byte move) {
            return "it never is";
        }

        @Override
        public String pieceName(int piece) {
            return Integer.toString(piece);
        }

        @Override
        public List<String> columns() {
            return List.of("lamp");
        }

        @Override
        public List<String> fields(int piece, byte move) {
            return List.of(pieceName(piece));
        }

        @Override
        public String phrase(int piece, byte move) {
            return "switch lamp " + piece;
        }

        @Override
        public String write(Position position) {
            return position.places();
        }

        @Override
        public Position read(String text, int pieces) {
            return new Position(text);
        }

        @Override
        public String draw(Position position) {
            return position.places();
        }

        @Override
        public Drawing drawing(Position position) {
            return new Drawing("Lamps: " + position.places(), 10, 10, List.of(), List.of());
        }

        @Override
        public List<String> ends(byte move) {
            return List.of("", "");
        }
    }

    private Closeable listed;

    @BeforeEach
    void list() {
        listed = Families.add(new Lamps());
    }

    @AfterEach
    void unlist() throws IOException {
        listed.close();
    }

    @Test
    void everyVerbTakesIt() {
        assertThat(benares.ok("predict lamps --lamps 10")).contains("1,023");
        assertThat(benares.ok("peek lamps --lamps 10 --at 512")).contains("switch lamp 10");
        assertThat(benares.ok("generate lamps --lamps 3"))
                .isEqualTo("{\"id\":\"1\",\"puzzle\":\"lamps\",\"lamps\":3,\"optimal\":\"7\",\"basis\":\"formula\"}\n");
        assertThat(benares.withInput("1\n2\n1".getBytes(UTF_8)).ok("check lamps --lamps 2 --moves -"))
                .contains("solved and optimal");
        benares.ok("schedule add nightly --cron @daily -- solve lamps --lamps 2..3");
        benares.ok("schedule run nightly");
        assertThat(benares.json("runs").findValuesAsString("measured")).containsExactly("3", "7");
    }

    @Test
    void itIsWorkedOnPausedResumedVerifiedAndReported() throws IOException {
        assertThat(fields(benares.json("solve lamps --lamps 27 --for 1ms").get(0), "status"))
                .isEqualTo("paused");
        assertThat(fields(benares.json("resume").get(0), "measured", "verdict")).isEqualTo("134217727 match");
        benares.ok("verify 1");
        assertThat(benares.ok("moves 1 --from 2^26 --count 1")).isEqualTo("67108864: switch lamp 27\n");
        benares.ok("report --out", folder.resolve("site"));
        assertThat(Files.readString(folder.resolve("site/index.html")))
                .contains("A row of lamps")
                .doesNotContain("Chinese");
    }
}
