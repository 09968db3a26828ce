package dev.benares.cli;

import dev.benares.report.runs.BoardResult;
import dev.benares.report.csv.CsvWriter;
import dev.benares.report.json.Json;
import dev.benares.core.moves.MoveRange;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Prints the tiles that a run's boards slid. The run's moves are counted on from board to board. */
final class TilePrinter {
    private TilePrinter() {}

    static void print(List<BoardResult> boards, MoveRange window, MoveFormat format, PrintWriter out) {
        try {
            CsvWriter csv =
                    format == MoveFormat.CSV ? CsvWriter.withLineFeeds(out, List.of("board", "step", "tile")) : null;
            out.print(format == MoveFormat.JSON ? "[\n" : "");
            long first = window.first().longValueExact();
            long next = window.next().longValueExact();
            long number = 0;
            for (BoardResult board : boards) {
                int[] tiles = board.tiles();
                for (int step = 1; step <= tiles.length; step++) {
                    if (++number >= first && number < next) {
                        out.print(format == MoveFormat.JSON && number > first ? "," : "");
                        printOne(board.task().id(), step, tiles[step - 1], format, csv, out);
                    }
                }
            }
            out.print(format == MoveFormat.JSON ? "]\n" : "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void printOne(
            String board, int step, int tile, MoveFormat format, @Nullable CsvWriter csv, PrintWriter out)
            throws IOException {
        if (csv != null) {
            csv.row(board, step, tile);
        } else if (format == MoveFormat.TEXT) {
            out.print("board " + board + ", " + step + ": tile " + tile + "\n");
        } else {
            out.print(Json.text(new Json()
                    .with("board", board)
                    .with("step", Integer.toString(step))
                    .with("tile", tile)));
        }
    }
}
