package dev.benares.report.html;

import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Run;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/** Sizes against series, for one kind of run on one family. It keeps every size and every series, in as many tables as fit a page. */
public record SizeTable(List<SeriesView> columns) {
    /** In characters of a figure. */
    private static final int WIDTH = 100;

    private static final int NARROWEST = 14;

    /** None where there is nothing to put side by side. */
    static List<SizeTable> among(List<SeriesView> all) {
        List<SizeTable> tables = new ArrayList<>();
        for (List<SeriesView> family : all.stream()
                .filter(view -> !view.series().measured().isEmpty())
                .collect(Collectors.groupingBy(
                        view -> List.of(
                                view.series().plan().kind(),
                                view.series().plan().puzzle().family()),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values()) {
            int used = WIDTH;
            for (SeriesView view : family.size() > 1 ? family : List.<SeriesView>of()) {
                int width = view.series().measured().values().stream()
                        .mapToInt(run -> 3
                                + Math.max(
                                        run.measuredText().length(),
                                        run.predictedText().length()))
                        .reduce(NARROWEST, Math::max);
                if (used + width > WIDTH) {
                    tables.add(new SizeTable(new ArrayList<>()));
                    used = 0;
                }
                tables.get(tables.size() - 1).columns().add(view);
                used += width;
            }
        }
        return tables;
    }

    public String noun() {
        return Titles.pieceNoun(columns.get(0).series().plan().puzzle()) + "s";
    }

    public List<Integer> sizes() {
        return columns.stream()
                .flatMap(view -> view.series().measured().keySet().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Its verdict, what it was held to where that is another figure, and the basis where that is less than a proved formula. */
    public static String noteOf(Run run) {
        Basis basis = run.basis();
        return ResultLabel.of(run).sign()
                + (run.isBad() ? " " + run.predictedText() : "")
                + (basis == Basis.FORMULA ? "" : " " + basis);
    }
}
