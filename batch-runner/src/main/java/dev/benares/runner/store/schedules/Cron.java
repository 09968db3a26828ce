package dev.benares.runner.store.schedules;

import dev.benares.core.moves.BadInputException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.scheduling.support.CronExpression;

/**
 * A crontab's five fields in a time zone. They are matched in local time, and each match is then placed once: one
 * that the clocks skip at the moment they jump, and one that they repeat at its first coming. As in cron, a job for
 * every hour runs in a repeated hour too.
 */
public final class Cron implements Timetable {
    private static final Map<String, String> NICKNAMES = Map.of(
            "@hourly",
            "0 * * * *",
            "@daily",
            "0 0 * * *",
            "@midnight",
            "0 0 * * *",
            "@weekly",
            "0 0 * * 0",
            "@monthly",
            "0 0 1 * *",
            "@yearly",
            "0 0 1 1 *",
            "@annually",
            "0 0 1 1 *");

    private static final List<String> DAYS = List.of("sun", "mon", "tue", "wed", "thu", "fri", "sat");
    private static final String VALUE = "(\\d{1,2}|[a-z]{3})";

    private static final List<String> MONTHS =
            List.of("", "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final Pattern RANGE = Pattern.compile(VALUE + "-" + VALUE);

    /** Keeps out what Spring's parser adds to crontab's: L, W, # and ?. */
    private static final Pattern ITEM = Pattern.compile("(\\*|" + VALUE + "(-" + VALUE + ")?)(/\\d{1,2})?");

    /** Further than clocks are ever set back. */
    private static final Duration LONGEST_SHIFT = Duration.ofHours(3);

    private final String expression;
    private final ZoneId zone;
    private final boolean everyHour;

    /** A day matches if it matches any of these. */
    private final List<CronExpression> alternatives;

    public Cron(String expression, ZoneId zone) {
        this.expression = expression.strip().replaceAll("\\s+", " ");
        this.zone = zone;
        String lower = this.expression.toLowerCase(Locale.ROOT);
        String[] fields = NICKNAMES.getOrDefault(lower, lower).split(" ", -1);
        if (fields.length != 5
                || !Arrays.stream(String.join(",", fields).split(",", -1)).allMatch(ITEM.asMatchPredicate())) {
            throw notCron("it needs five fields");
        }
        this.everyHour = fields[1].startsWith("*");

        RANGE.matcher(String.join(" ", fields))
                .results()
                .forEach(range -> refuseBackwards(range.group(1), range.group(2), fields[4]));
        boolean either = !fields[2].startsWith("*") && !fields[4].startsWith("*");
        try {
            String weekday = weekdays(fields[4]);
            this.alternatives = either
                    ? List.of(parse(fields, fields[2], "*"), parse(fields, "*", weekday))
                    : List.of(parse(fields, fields[2], weekday));
        } catch (IllegalArgumentException e) {
            throw notCron("a value is out of range");
        }
        if (nextLocal(LocalDateTime.of(2000, 1, 1, 0, 0)).isEmpty()) {
            throw new BadInputException("The schedule '" + this.expression
                    + "' can never fire: no such month has that day. Choose another day.");
        }
    }

    private void refuseBackwards(String first, String last, String weekdays) {
        boolean toSunday = weekdays.contains(first + "-" + last) && (last.matches("sun|0") || first.equals("7"));
        if (valueOf(first) > valueOf(last) && valueOf(last) >= 0 && !toSunday) {
            throw notCron("the range " + first + "-" + last
                    + " runs backwards; write it as two, as in fri-sun,mon or 22-23,0-2");
        }
    }

    /** The number of a weekday or a month, or -1 for another word. */
    private static int valueOf(String word) {
        return word.matches("\\d+") ? Integer.parseInt(word) : Math.max(DAYS.indexOf(word), MONTHS.indexOf(word));
    }

    /** Lists the days, since Spring counts the week from Monday. As in cronie, Sunday is 0, or 7 where it ends a range. */
    private static String weekdays(String field) {
        Set<Integer> days = new TreeSet<>();
        for (String item : field.split(",", -1)) {
            String[] stepped = item.replace("*", "0-6").split("/", -1);
            String[] ends = stepped[0].split("-", -1);
            int first = weekday(ends[0]);
            int last = ends.length > 1 ? weekday(ends[1]) : stepped.length > 1 ? 7 : first;
            last = last == 0 && first > 0 ? 7 : last;
            first = first == 7 && last < 7 ? 0 : first;
            int step = stepped.length > 1 ? Integer.parseInt(stepped[1]) : 1;
            if (first > last || last > 7 || step == 0) {
                throw new IllegalArgumentException(item);
            }
            for (int day = first; day <= last; day += step) {
                days.add(day % 7);
            }
        }
        return days.stream().map(String::valueOf).collect(Collectors.joining(","));
    }

    private static int weekday(String word) {
        return DAYS.contains(word) ? DAYS.indexOf(word) : Integer.parseInt(word);
    }

    private static CronExpression parse(String[] fields, String day, String weekday) {
        return CronExpression.parse(String.join(" ", "0", fields[0], fields[1], day, fields[3], weekday));
    }

    private BadInputException notCron(String fault) {
        return new BadInputException(
                "'" + expression + "' is not a cron expression: " + fault
                        + ". Give minute (0-59), hour (0-23), day (1-31),"
                        + " month (1-12 or jan) and weekday (0-7 or sun), in quotes, as in '0 2 * * mon-fri'; or @hourly, @daily, @weekly, @monthly or @yearly.");
    }

    public String expression() {
        return expression;
    }

    public ZoneId zone() {
        return zone;
    }

    @Override
    public Instant next(Instant after) {
        Instant best = Instant.MAX;
        LocalDateTime local = LocalDateTime.ofInstant(after, zone).minus(LONGEST_SHIFT);
        while (true) {
            local = nextLocal(local).orElseThrow();
            List<Instant> instants = place(local);
            if (!instants.get(0).isBefore(best)) {
                return best;
            }
            for (Instant instant : instants) {
                best = instant.isAfter(after) && instant.isBefore(best) ? instant : best;
            }
        }
    }

    private Optional<LocalDateTime> nextLocal(LocalDateTime after) {
        return alternatives.stream()
                .flatMap(cron -> Stream.ofNullable(cron.next(after)))
                .min(Comparator.naturalOrder());
    }

    private List<Instant> place(LocalDateTime local) {
        ZoneOffsetTransition change = zone.getRules().getTransition(local);
        if (change != null && change.isGap()) {
            return List.of(change.getInstant());
        }
        Instant first = local.atZone(zone).toInstant();
        return change != null && everyHour ? List.of(first, local.toInstant(change.getOffsetAfter())) : List.of(first);
    }

    @Override
    public String toString() {
        return expression + " (" + zone + ")";
    }
}
