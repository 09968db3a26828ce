package dev.benares.report.html;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The pegs of a tower on a circle, with a line for each pair that a disk may pass between, and a head for each way that it may go.
 *
 * @param start a peg's letter, or a position; likewise {@code goal}
 */
public record GraphDrawing(int pegs, List<String> arcs, String start, String goal) {
    public static final int SIZE = 100;
    public static final int PEG_RADIUS = 9;

    private static final int HEAD_LENGTH = 10;
    private static final int HEAD_WIDTH = 4;

    /** A peg where it is drawn. */
    public record Peg(String name, long x, long y, String cssClass) {}

    /** Four pegs make a square, with A at the upper left. */
    public List<Peg> places() {
        double radius = (SIZE / 2.0 - PEG_RADIUS - 2) * (pegs == 4 ? Math.sqrt(2) : 1);
        return IntStream.range(0, pegs)
                .mapToObj(peg -> {
                    double angle = 2 * Math.PI * (peg - 0.5) / pegs;
                    String name = Character.toString('A' + peg);
                    return new Peg(
                            name,
                            Math.round(SIZE / 2.0 + radius * Math.sin(angle)),
                            Math.round(SIZE / 2.0 - radius * Math.cos(angle)),
                            name.equals(start) ? "start" : name.equals(goal) ? "goal" : "peg");
                })
                .toList();
    }

    /** SVG path commands. */
    public String lines() {
        List<Peg> places = places();
        return arcs.stream()
                .map(arc -> List.of(
                        Math.min(arc.charAt(0), arc.charAt(1)) - 'A', Math.max(arc.charAt(0), arc.charAt(1)) - 'A'))
                .distinct()
                .map(ends -> "M" + along(places.get(ends.get(0)), places.get(ends.get(1)), 0, 0) + "L"
                        + along(places.get(ends.get(1)), places.get(ends.get(0)), 0, 0))
                .collect(Collectors.joining());
    }

    public String heads() {
        List<Peg> places = places();
        return arcs.stream()
                .map(arc -> {
                    Peg tail = places.get(arc.charAt(0) - 'A');
                    Peg tip = places.get(arc.charAt(1) - 'A');
                    return "M" + along(tip, tail, PEG_RADIUS, 0) + " "
                            + along(tip, tail, PEG_RADIUS + HEAD_LENGTH, HEAD_WIDTH) + " "
                            + along(tip, tail, PEG_RADIUS + HEAD_LENGTH, -HEAD_WIDTH) + "z";
                })
                .collect(Collectors.joining());
    }

    /** The point so far from one peg towards another, and so far to the side. */
    private static String along(Peg from, Peg towards, int ahead, int aside) {
        double angle = Math.atan2((double) towards.y - from.y, (double) towards.x - from.x);
        return Math.round(from.x + ahead * Math.cos(angle) - aside * Math.sin(angle)) + " "
                + Math.round(from.y + ahead * Math.sin(angle) + aside * Math.cos(angle));
    }

    public String description() {
        return String.join(" ", arcs) + ", " + start + " to " + goal;
    }
}
