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

    /** With an arc from every peg to every other, and no start or goal. */
    static GraphDrawing complete(int pegs) {
        List<String> names = IntStream.range(0, pegs)
                .mapToObj(peg -> Character.toString('A' + peg))
                .toList();
        return new GraphDrawing(
                pegs,
                names.stream()
                        .flatMap(from ->
                                names.stream().filter(to -> !to.equals(from)).map(from::concat))
                        .toList(),
                "",
                "");
    }

    public List<Peg> places() {
        return IntStream.range(0, pegs).mapToObj(this::place).toList();
    }

    /** Four pegs make a square, with A at the upper left. */
    private Peg place(int peg) {
        double radius = (SIZE / 2.0 - PEG_RADIUS - 2) * (pegs == 4 ? Math.sqrt(2) : 1);
        double angle = 2 * Math.PI * (peg - 0.5) / pegs;
        String name = Character.toString('A' + peg);
        return new Peg(
                name,
                Math.round(SIZE / 2.0 + radius * Math.sin(angle)),
                Math.round(SIZE / 2.0 - radius * Math.cos(angle)),
                name.equals(start) ? "start" : name.equals(goal) ? "goal" : "peg");
    }

    /** SVG path commands. */
    public String lines() {
        return arcs.stream()
                .filter(arc -> arc.charAt(0) < arc.charAt(1) || !arcs.contains("" + arc.charAt(1) + arc.charAt(0)))
                .map(this::line)
                .collect(Collectors.joining());
    }

    public String heads() {
        return arcs.stream().map(this::head).collect(Collectors.joining());
    }

    public String head(String arc) {
        Peg tail = peg(arc, 0);
        Peg tip = peg(arc, 1);
        return "M" + along(tip, tail, PEG_RADIUS, 0) + " " + along(tip, tail, PEG_RADIUS + HEAD_LENGTH, HEAD_WIDTH)
                + " " + along(tip, tail, PEG_RADIUS + HEAD_LENGTH, -HEAD_WIDTH) + "z";
    }

    public String line(String arc) {
        return "M" + along(peg(arc, 0), peg(arc, 1), 0, 0) + "L" + along(peg(arc, 1), peg(arc, 0), 0, 0);
    }

    /** The area that a reader clicks to choose an arc: around its head, and short of the middle, which other arcs cross. */
    public String grip(String arc) {
        Peg tail = peg(arc, 0);
        Peg tip = peg(arc, 1);
        int reach = (int) (0.42 * Math.hypot((double) tip.x - tail.x, (double) tip.y - tail.y));
        int half = reach / pegs;
        return "M" + along(tip, tail, PEG_RADIUS, HEAD_WIDTH) + " " + along(tip, tail, reach, half) + " "
                + along(tip, tail, reach, -half) + " " + along(tip, tail, PEG_RADIUS, -HEAD_WIDTH) + "z";
    }

    private Peg peg(String arc, int end) {
        return place(arc.charAt(end) - 'A');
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
