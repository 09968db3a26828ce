package dev.benares.report.json;

import dev.benares.core.engine.Notation;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.grammar.GrammarText;
import dev.benares.core.moves.Stretch;
import dev.benares.core.puzzle.Families;
import java.util.List;

/** A run's moves as a grammar, with what they come to, for a checker that shares nothing with Benares. */
public final class Certificate {
    private Certificate() {}

    public static Json of(Puzzle puzzle, Stretch done) {
        PuzzleSpec spec = puzzle.spec();
        Notation notation = puzzle.notation();
        List<List<Object>> rules = GrammarText.listOf(puzzle.solution().cover(done.range())).stream()
                .map(parts -> parts.stream()
                        .map(part -> part instanceof Byte move ? (Object) notation.word(move) : part)
                        .toList())
                .toList();
        return new Json()
                .with("format", 1)
                .with("puzzle", spec.family())
                .with("size", spec.size())
                .with("rule", spec.rule())
                .with("pegs", spec.pegs() > 0 ? spec.pegs() : null)
                .with("arcs", Families.of(spec).arcs(spec))
                .with("start", notation.write(done.start()))
                .with("end", notation.write(done.end()))
                .with("moves", done.range().count())
                .with("checksum", done.checksum())
                .with("rules", rules);
    }

    /** Whether a file that begins so is a certificate. */
    public static boolean begins(String head) {
        return head.matches("(?s)\\{\"format\":1,\"puzzle\":\"\\w+\",\"size\":.*");
    }
}
