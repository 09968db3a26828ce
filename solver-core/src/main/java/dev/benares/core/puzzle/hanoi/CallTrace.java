package dev.benares.core.puzzle.hanoi;

import dev.benares.core.puzzle.SizedFamily;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The nested calls of the recursive method, for {@code trace}. */
public final class CallTrace {
    private final List<Line> lines = new ArrayList<>();
    private int moves;

    /**
     * A call that moves a tower of {@code disks}, or the move of that one disk.
     *
     * @param step the move's number; 0 for a call
     */
    public record Line(int depth, int step, int disks, String from, String to, String spare) {
        SizedFamily.TraceLine shown() {
            Map<String, Object> fields = new LinkedHashMap<>(Map.of("depth", depth));
            fields.put(step == 0 ? "disks" : "disk", disks);
            fields.put(step == 0 ? "via" : "step", step == 0 ? spare : Integer.toString(step));
            fields.put("from", from);
            fields.put("to", to);
            String way = " from " + from + " to " + to;
            return new SizedFamily.TraceLine(
                    "|  ".repeat(depth)
                            + (step == 0
                                    ? "hanoi(" + disks + "," + way + ", via " + spare + ")"
                                    : step + ": disk " + disks + way),
                    fields);
        }
    }

    private CallTrace() {}

    public static List<Line> of(int disks) {
        CallTrace trace = new CallTrace();
        trace.call(0, disks, "A", "C", "B");
        return List.copyOf(trace.lines);
    }

    private void call(int depth, int disks, String from, String to, String spare) {
        if (disks > 0) {
            lines.add(new Line(depth, 0, disks, from, to, spare));
            call(depth + 1, disks - 1, from, spare, to);
            lines.add(new Line(depth + 1, ++moves, disks, from, to, spare));
            call(depth + 1, disks - 1, spare, to, from);
        }
    }
}
