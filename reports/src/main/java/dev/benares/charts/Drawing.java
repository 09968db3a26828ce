package dev.benares.charts;

import dev.benares.engine.Puzzle;
import dev.benares.moves.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A position as boxes: the fixed parts of the puzzle, and its pieces in the order of their numbers. */
public record Drawing(String description, int width, int height, List<Box> fixed, List<Box> pieces) {
    /** A rounded rectangle around a centre, with a label in it. */
    public record Box(String cssClass, int x, int y, int width, int height, int radius, String label) {}

    public static Drawing of(Puzzle puzzle, Position position) {
        return puzzle.spec().isTower() ? tower(puzzle, position) : rings(puzzle, position);
    }

    private static Drawing tower(Puzzle puzzle, Position position) {
        int disks = position.pieces();
        int pegs = puzzle.spec().pegs();
        int thickness = Math.max(4, Math.min(18, 256 / Math.max(1, disks)));
        int room = 162;
        int floor = (disks + 1) * thickness + 8;
        List<Box> fixed = new ArrayList<>(List.of(new Box("frame", pegs * room / 2, floor + 3, pegs * room, 6, 3, "")));
        for (int peg = 0; peg < pegs; peg++) {
            fixed.add(new Box("frame", peg * room + room / 2, floor / 2 + 1, 4, floor, 2, ""));
            fixed.add(new Box("caption", peg * room + room / 2, floor + 19, 0, 0, 0, Character.toString('A' + peg)));
        }
        Box[] pieces = new Box[disks];
        int[] heights = new int[pegs];
        for (int disk = disks; disk > 0; disk--) {
            int peg = position.placeOf(disk);
            int y = floor - heights[peg]++ * thickness - thickness / 2;
            int width = 2 * (12 + 64 * disk / disks);
            pieces[disk - 1] = new Box(
                    "piece shade" + disk % 2,
                    peg * room + room / 2,
                    y,
                    width,
                    thickness - thickness / 8,
                    thickness / 3,
                    thickness >= 14 ? Integer.toString(disk) : "");
        }
        return new Drawing(
                "Pegs, from bottom to top: " + puzzle.notation().write(position),
                pegs * room,
                floor + 30,
                fixed,
                List.of(pieces));
    }

    private static Drawing rings(Puzzle puzzle, Position position) {
        int perRow = 16;
        int room = 30;
        int rowHeight = 100;
        int rings = position.pieces();
        int rows = Math.max(1, (rings + perRow - 1) / perRow);
        List<Box> fixed = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            int length = Math.min(perRow, rings - row * perRow) * room + 10;
            fixed.add(new Box("frame", room + length / 2, row * rowHeight + 24, length, 6, 3, ""));
            fixed.add(new Box("caption", 13, row * rowHeight + 24, 0, 0, 0, "on"));
            fixed.add(new Box("caption", 13, row * rowHeight + 66, 0, 0, 0, "off"));
        }
        List<Box> pieces = IntStream.range(0, rings)
                .mapToObj(i -> new Box(
                        "ring",
                        room + 20 + i % perRow * room,
                        i / perRow * rowHeight + (position.placeOf(i + 1) == 1 ? 24 : 66),
                        24,
                        34,
                        12,
                        Integer.toString(i + 1)))
                .toList();
        return new Drawing(
                "Rings, 1 for on: " + puzzle.notation().write(position),
                (Math.min(perRow, rings) + 2) * room,
                rows * rowHeight - 10,
                fixed,
                pieces);
    }
}
