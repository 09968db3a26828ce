package dev.benares.runner.kind.boards;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.runs.BoardResult;
import dev.benares.core.runs.Run;
import dev.benares.runner.kind.MoveLines;
import dev.benares.runner.kind.MoveListing;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Prints the tiles that a run's boards slid. The run's moves are counted on from board to board. */
record TilePrinter(Run run, List<BoardResult> boards) implements MoveListing {
    @Override
    public void print(MoveRange window, MoveLines lines) {
        lines.begin(List.of("board", "step", "tile"));
        long first = window.first().longValueExact();
        long next = window.next().longValueExact();
        long number = 0;
        for (BoardResult board : boards) {
            Map<Integer, MoveLines.Line> known = new HashMap<>();
            int[] tiles = board.tiles();
            for (int step = 1; step <= tiles.length; step++) {
                if (++number >= first && number < next) {
                    lines.add(
                            known.computeIfAbsent(
                                    tiles[step - 1],
                                    tile -> line(lines, board.task().id(), tile)),
                            Integer.toString(step));
                }
            }
            lines.flush();
        }
    }

    private static MoveLines.Line line(MoveLines lines, String board, int tile) {
        return lines.line(step -> "board " + board + ", " + step + ": tile " + tile, step -> {
            Map<String, Object> fields = new LinkedHashMap<>(Map.of("board", board));
            fields.put("step", step);
            fields.put("tile", tile);
            return fields;
        });
    }

    @Override
    public void expand(MoveRange range) {
        throw new BadInputException("The view 'moves' holds towers and rings, which " + run.label()
                + " is not. Use 'benares moves' or 'benares report' for it.");
    }
}
