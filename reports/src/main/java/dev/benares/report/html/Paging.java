package dev.benares.report.html;

import java.util.List;
import java.util.stream.IntStream;

/**
 * One page of a long list.
 *
 * @param base the name of the first page's file, without its extension
 * @param number from 1
 */
public record Paging(String base, int items, int perPage, int number) {
    /** So many pages on either side of this one are linked to, beside the first and the last. */
    private static final int NEIGHBOURS = 4;

    /** All the pages, of which even an empty list has one. */
    static List<Paging> of(String base, int items, int perPage) {
        return IntStream.rangeClosed(1, new Paging(base, items, perPage, 1).last())
                .mapToObj(number -> new Paging(base, items, perPage, number))
                .toList();
    }

    public int last() {
        return Math.max(1, (items + perPage - 1) / perPage);
    }

    public String file() {
        return base + (number == 1 ? "" : "-" + number) + ".html";
    }

    /** From another page of the list. */
    public String link() {
        return file().replaceFirst(".*/", "");
    }

    public int from() {
        return (number - 1) * perPage;
    }

    public int to() {
        return Math.min(items, number * perPage);
    }

    public <T> List<T> of(List<T> all) {
        return all.subList(from(), to());
    }

    public List<Paging> linked() {
        return of(base, items, perPage).stream()
                .filter(other ->
                        other.number == 1 || other.number == last() || Math.abs(other.number - number) <= NEIGHBOURS)
                .toList();
    }
}
