package dev.benares.core.grading;

import dev.benares.core.grading.text.Labels;
import dev.benares.core.grading.text.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What else the values of a failing list could mean: they are cut into entries of each width, and the columns take each of
 * the puzzle's layouts. Only a column that counts the moves may go unused. No grade is given on such a reading.
 */
record OtherReadings(Grader grader, Listing list) {
    private static final int WIDEST = 4;

    /** Whether one solves, or plays much further. A move that says "from" has no other reading. */
    boolean anyPlaysBetter() {
        List<String> values = new ArrayList<>();
        long statement = -1;
        for (Move move : list.moves()) {
            if (move.index() > statement && !move.template().has(Labels.FROM)) {
                values.addAll(move.template().valuesOf(move.statement()));
            }
            statement = move.index();
        }
        // A program may print the number of moves first, or run digits together.
        int count = values.indexOf(Integer.toString(list.moves().size() - 1));
        List<String> digits = List.of(String.join(" ", values).split(" |(?<=\\d)(?=\\d)"));
        return Stream.of(values, values.subList(count < 2 ? count + 1 : 0, values.size()), digits)
                .distinct()
                .anyMatch(some -> IntStream.rangeClosed(1, WIDEST).anyMatch(width -> playBetter(some, width)));
    }

    private boolean playBetter(List<String> values, int width) {
        List<List<String>> columns = IntStream.range(0, width)
                .mapToObj(first -> IntStream.iterate(first, i -> i < values.size(), i -> i + width))
                .map(column -> column.mapToObj(values::get).toList())
                .toList();
        List<List<String>> uncounted =
                columns.stream().filter(column -> !counts(column)).toList();
        return values.size() >= 2 * width
                && values.size() % width == 0
                && grader.layouts().stream()
                        .anyMatch(layout -> playBetter(columns, layout)
                                || (uncounted.size() < width && playBetter(uncounted, layout)));
    }

    private static boolean counts(List<String> column) {
        int first = column.contains("0") ? 0 : 1;
        return IntStream.range(0, column.size()).allMatch(i -> column.get(i).equals(Integer.toString(first + i)));
    }

    private boolean playBetter(List<List<String>> columns, String layout) {
        Move like = list.first();
        // An arrow says where a move ends, and a piece is a number.
        if (layout.length() != columns.size()
                || (like.template().has(Statement.TO) && !layout.endsWith("t"))
                || (layout.contains("p")
                        && !columns.get(layout.indexOf('p')).stream().allMatch(Statement::isNumber))) {
            return false;
        }
        BiFunction<String, Integer, String> part = (role, row) ->
                layout.contains(role) ? columns.get(layout.indexOf(role)).get(row) : "";
        List<Move> moves = IntStream.range(0, columns.get(0).size())
                .mapToObj(i -> new Move(
                        like.statement(), like.form(), part.apply("f", i), part.apply("t", i), part.apply("p", i)))
                .toList();
        Listing other = Listing.of(moves, grader);
        // Its grade stops short of its game if a move names the wrong piece.
        return (other.solves() || other.played() > 2 * list.played() + 2)
                && other.play().grade().measured() == other.played();
    }
}
