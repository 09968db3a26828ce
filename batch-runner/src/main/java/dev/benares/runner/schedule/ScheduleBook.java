package dev.benares.runner.schedule;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.options.Request;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.status.Firing;
import dev.benares.core.status.ScheduleState;
import dev.benares.runner.app.Agenda;
import dev.benares.runner.app.Order;
import dev.benares.runner.database.Holdable;
import dev.benares.runner.input.Inputs;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.Runs;
import dev.benares.runner.store.Store;
import dev.benares.runner.store.schedules.Firings;
import dev.benares.runner.store.schedules.Schedule;
import dev.benares.runner.store.schedules.Schedules;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.util.function.SingletonSupplier;

/** The schedules as they stand, for every list, report and page. */
public final class ScheduleBook implements Agenda {
    private static final int SHOWN = 3;
    private static final Duration LATE = Duration.ofSeconds(5);
    /** A scheduler that runs may be waiting for its turn, or for a dead one's heartbeat to run out. */
    private static final Duration LATE_WITH_SCHEDULER = Duration.ofMinutes(2);

    private final Services services;
    private final Schedules schedules;
    private final Firings firings;
    private final Map<Request, Optional<ScheduledWork>> works = new ConcurrentHashMap<>();

    public ScheduleBook(Services services) {
        this.services = services;
        this.schedules = new Schedules(services.database(), services.clock());
        this.firings = new Firings(services.database(), services.clock());
    }

    public Schedules schedules() {
        return schedules;
    }

    public Firings firings() {
        return firings;
    }

    /** Whether a check or a backup is still at work when its next firing is due. A long solve is watched by its checkpoints. */
    public boolean isStuck(ScheduleState state) {
        return state.command().matches("(?s)(verify|backup).*")
                && !state.firings().isEmpty()
                && state.firings().get(0).outcome() == Firing.Outcome.SKIPPED
                && services.database()
                        .isHeld(Holdable.SCHEDULE, state.firings().get(0).schedule())
                && firings.owed(state.firings().get(0).schedule())
                        .filter(owed -> owed.runs().isEmpty())
                        .isPresent();
    }

    Order orderOf(Request request) {
        return Order.of(request, new Inputs(services.settings(), services.puzzles()));
    }

    public boolean schedulerRuns() {
        return services.database().reading(() -> {
            services.database().takeTurn();
            return services.database().isHeld(Holdable.SCHEDULER, 0);
        });
    }

    @Override
    public List<ScheduleState> states() {
        return services.database()
                .reading(() -> schedules.all().stream().map(this::stateOf).toList());
    }

    public ScheduleState stateOf(Schedule schedule) {
        List<Firing> latest = new ArrayList<>(firings.history(schedule, SHOWN));
        Collections.reverse(latest);
        Firing last = firings.lastEnded(schedule).orElse(null);
        return new ScheduleState(
                schedule.name(),
                schedule.timetable().toString(),
                schedule.zone(),
                String.join(" ", schedule.request().words()),
                schedule.paused(),
                schedule.paused()
                        ? List.of()
                        : schedule.timetable().next(services.clock().instant(), SHOWN),
                latest,
                last,
                last != null
                        && last.outcome() == Firing.Outcome.FAILED
                        && last.id() > schedule.replacedAfter()
                        && !isMadeGood(last),
                overdueSince(schedule));
    }

    /** Whether it failed over runs, each of which has since been deleted, finished or taken up again without failing. */
    private boolean isMadeGood(Firing firing) {
        if (firing.runs().isEmpty()) {
            return false;
        }
        Set<Long> ids = Set.copyOf(firing.runs());
        Store store = services.store();
        Runs.Found open = store.runs().unsettledBetween(Collections.min(ids), Collections.max(ids));
        return Collections.disjoint(ids, store.lifecycle().damage().keySet())
                && open.damaged().stream().noneMatch(run -> ids.contains(run.id()))
                && open.runs().stream()
                        .filter(run -> ids.contains(run.id()))
                        .allMatch(run -> run.isFinding()
                                || (!run.isBad()
                                        && store.events()
                                                .hasAnyAfter(
                                                        run.id(),
                                                        requireNonNullElse(firing.endedAt(), firing.dueAt()))));
    }

    private @Nullable Instant overdueSince(Schedule schedule) {
        if (schedule.paused() || services.database().isHeld(Holdable.SCHEDULE, schedule.id())) {
            return null;
        }
        Instant due = firings.owed(schedule.id())
                .filter(owed -> owed.outcome() == Firing.Outcome.WAITING)
                .map(Firing::dueAt)
                .orElse(schedule.nextDue());
        return due.plus(schedulerRuns() ? LATE_WITH_SCHEDULER : LATE)
                        .isBefore(services.clock().instant())
                ? due
                : null;
    }

    @Override
    public UnaryOperator<Run> outlooks() {
        Supplier<List<Schedule>> active = SingletonSupplier.of(() ->
                schedules.all().stream().filter(schedule -> !schedule.paused()).toList());
        return run -> {
            Double work = run.secondsLeft();
            if (work == null || run.isCompleted()) {
                return run;
            }
            Map<Schedule, ScheduledWork> its = new LinkedHashMap<>();
            active.get()
                    .forEach(schedule -> works.computeIfAbsent(
                                    schedule.request(), request -> ScheduledWork.of(() -> orderOf(request), services))
                            .filter(scheduled -> scheduled.takes().test(run))
                            .ifPresent(scheduled -> its.put(schedule, scheduled)));
            return run.withOutlook(ScheduledWork.outlook(
                    its,
                    work,
                    run.workStatus() == RunStatus.RUNNING,
                    services.clock().instant()));
        };
    }
}
