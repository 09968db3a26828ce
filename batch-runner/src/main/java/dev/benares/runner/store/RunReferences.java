package dev.benares.runner.store;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.runs.Differences;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.runner.database.Database;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds runs by the words that users name them with. */
public record RunReferences(Database database, Runs runs) {
    private static final int MOST_NAMED = 30;
    private static final Pattern RANGE = Pattern.compile("(\\d{1,18})\\.\\.(\\d{1,18})");

    /** The runs that an id, a name, a range of ids or {@code latest} stands for; never none. */
    public Runs.Found select(String reference) {
        Runs.Found found = find(reference);
        if (found.ids().isEmpty()) {
            throw unknown(reference);
        }
        return found;
    }

    /** The runs that an id, a name, a range of ids or {@code latest} stands for, which may be none. */
    public Runs.Found find(String reference) {
        if (reference.equalsIgnoreCase(RunPlan.LATEST)) {
            return runs.read("id = (SELECT MAX(id) FROM run)");
        } else if (reference.matches("\\d{1,18}")) {
            return runs.read("id = ?", Long.parseLong(reference));
        }
        Runs.Found found = runs.read("name = ?", reference);
        return found.ids().isEmpty() ? selectLoosely(reference) : found;
    }

    /** A run's own name comes first, even one that looks like a range. */
    private Runs.Found selectLoosely(String reference) {
        Matcher range = RANGE.matcher(reference);
        if (range.matches()) {
            return runs.between(Long.parseLong(range.group(1)), Long.parseLong(range.group(2)));
        }
        Object[] names =
                database.sql("SELECT DISTINCT name FROM run WHERE name IS NOT NULL").query(String.class).list().stream()
                        .filter(reference::equalsIgnoreCase)
                        .toArray();
        return runs.read("name IN (NULL" + ", ?".repeat(names.length) + ")", names);
    }

    public Run selectOne(String reference) {
        List<Run> named = select(reference).sound();
        if (named.size() > 1) {
            String ids = named.stream()
                    .limit(MOST_NAMED)
                    .map(run -> Long.toString(run.id()))
                    .collect(Collectors.joining(", ", "", named.size() > MOST_NAMED ? ", ..." : ""));
            throw new BadInputException(named.size() + " runs are named '" + reference + "': " + ids + "."
                    + Differences.among(named) + " Give one of these ids.");
        }
        return named.get(0);
    }

    BadInputException unknown(String reference) {
        return new BadInputException("There is no run '" + reference + "' in " + database.location()
                + ". 'benares runs' lists those there are.");
    }
}
