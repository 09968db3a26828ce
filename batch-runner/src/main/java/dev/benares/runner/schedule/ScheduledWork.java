package dev.benares.runner.schedule;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Outlook;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.SeriesKey;
import dev.benares.runner.app.Order;
import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.DamagedRunException;
import dev.benares.runner.store.Store;
import dev.benares.runner.store.schedules.Schedule;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The work that each firing of a schedule does.
 *
 * @param takes which unfinished runs it goes on with
 * @param seconds its {@code --for}; infinite without one
 */
record ScheduledWork(Predicate<Run> takes, double seconds) {
    /** So many firings are followed one by one. The rest are taken to be like them. */
    private static final int FOLLOWED = 400;

    /** Empty for a command that continues no run, or that can no longer be read. */
    static Optional<ScheduledWork> of(Supplier<Order> command, Services services) {
        try {
            Order order = command.get();
            if (order instanceof Order.Solve request) {
                Set<RunPlan.Scope> continued = request.plans().stream()
                        .filter(plan -> !request.anew())
                        .flatMap(plan -> plan.metBy().stream())
                        .map(RunPlan::scope)
                        .collect(Collectors.toSet());
                return Optional.of(of(run -> continued.contains(run.plan().scope()), request.options()));
            }
            if (order instanceof Order.Study study) {
                Set<SeriesKey> series = study.solves().stream()
                        .flatMap(solve -> solve.plans().stream())
                        .map(SeriesKey::of)
                        .collect(Collectors.toSet());
                return Optional.of(of(run -> series.contains(SeriesKey.of(run.plan())), study.options()));
            }
            return order instanceof Order.Resume resume
                    ? Optional.of(of(run -> takes(resume, run, services.store()), resume.options()))
                    : Optional.empty();
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static ScheduledWork of(Predicate<Run> takes, WorkOptions options) {
        Duration limit = options.limit();
        return new ScheduledWork(takes, limit == null ? Double.POSITIVE_INFINITY : Figures.seconds(limit));
    }

    private static boolean takes(Order.Resume resume, Run run, Store store) {
        try {
            return resume.all() || resume.runs(store).stream().anyMatch(chosen -> chosen.id() == run.id());
        } catch (BadInputException | DamagedRunException e) {
            return false;
        }
    }

    /** Null where the calendar makes no difference: no schedule works on the run, or it is running and will not be paused. */
    static @Nullable Outlook outlook(Map<Schedule, ScheduledWork> works, double work, boolean running, Instant now) {
        if (works.isEmpty() || (running && works.values().stream().anyMatch(scheduled -> scheduled.seconds >= work))) {
            return null;
        }
        List<String> names = works.keySet().stream().map(Schedule::name).toList();
        double left = work;
        double first = Double.NaN;
        Instant free = now;
        for (int firing = 0; true; firing++) {
            // Those that come due during another are skipped.
            Instant after = free;
            Map.Entry<Schedule, ScheduledWork> next = Collections.min(
                    works.entrySet(),
                    Comparator.comparing(one -> one.getKey().timetable().next(after)));
            Instant start = next.getKey().timetable().next(after);
            double wait = Duration.between(now, start).toMillis() / 1e3;
            first = firing == 0 ? wait : first;
            double length = next.getValue().seconds;
            if (length >= left) {
                return new Outlook(names, wait + left);
            } else if (firing == FOLLOWED) {
                return new Outlook(names, wait + left * (wait - first) / (work - left));
            }
            left -= length;
            free = start.plusMillis((long) (length * 1000));
        }
    }
}
