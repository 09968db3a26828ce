package dev.benares.hanoi;

import dev.benares.engine.Notation;
import dev.benares.moves.Position;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Pegs are letters. A position lists the pegs, parted by slashes, each from bottom to top: {@code 3 2/1/}. */
record HanoiNotation(int pegs) implements Notation {
    @Override
    public String pieceNoun() {
        return "disk";
    }

    @Override
    public String pieceName(int piece) {
        return Integer.toString(piece);
    }

    @Override
    public List<String> columns() {
        return List.of("disk", "from", "to");
    }

    @Override
    public List<String> fields(int piece, byte move) {
        return List.of(
                pieceName(piece), HanoiMove.pegName(HanoiMove.from(move)), HanoiMove.pegName(HanoiMove.to(move)));
    }

    @Override
    public String phrase(int piece, byte move) {
        List<String> fields = fields(piece, move);
        return "disk " + piece + " from " + fields.get(1) + " to " + fields.get(2);
    }

    @Override
    public String write(Position position) {
        return IntStream.range(0, pegs)
                .mapToObj(peg ->
                        disksOn(position, peg).stream().map(String::valueOf).collect(Collectors.joining(" ")))
                .collect(Collectors.joining("/"));
    }

    /** From bottom to top. */
    private static List<Integer> disksOn(Position position, int peg) {
        return IntStream.iterate(position.pieces(), disk -> disk > 0, disk -> disk - 1)
                .filter(disk -> position.placeOf(disk) == peg)
                .boxed()
                .toList();
    }
}
