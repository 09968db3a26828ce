package dev.benares.runner.cli.schedule;

import dev.benares.report.json.Json;
import dev.benares.report.runs.Figures;
import dev.benares.report.text.RunFacts;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Session;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Passwords;
import dev.benares.runner.schedule.Cron;
import dev.benares.runner.schedule.Firings;
import dev.benares.runner.schedule.Schedule;
import dev.benares.runner.schedule.Schedules;
import dev.benares.runner.schedule.Timetable;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** A command about schedules, and how they are printed. */
abstract class ScheduleAction extends Action {
    private static final int FIRINGS_SHOWN = 3;

    final int withSchedules(Access access, BiConsumer<Schedules, Firings> work) {
        return Session.with(this, access, session -> {
            work.accept(
                    new Schedules(session.store().database(), clock()),
                    new Firings(session.store().database(), clock()));
            return ExitCode.DONE;
        });
    }

    final void print(Schedule schedule) {
        print(() -> json(schedule), () -> text(schedule));
    }

    final Json json(Schedule schedule) {
        Cron cron = schedule.timetable() instanceof Cron chosen ? chosen : null;
        return new Json()
                .with("name", schedule.name())
                .with("cron", cron == null ? null : cron.expression())
                .with("zone", cron == null ? null : cron.zone())
                .with(
                        "everySeconds",
                        schedule.timetable() instanceof Timetable.Every every
                                ? Figures.seconds(every.interval())
                                : null)
                .with("command", printable(schedule))
                .with("report", Objects.toString(schedule.report(), null))
                .with("paused", schedule.paused())
                .with("next", upcoming(schedule).stream().map(Figures::instant).toList());
    }

    final String text(Schedule schedule) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("schedule", schedule.name() + (schedule.paused() ? " (paused)" : ""));
        facts.put("when", schedule.timetable().toString());
        facts.put("command", String.join(" ", printable(schedule)));
        if (schedule.report() != null) {
            facts.put("report", schedule.report().toString());
        }
        if (!schedule.paused()) {
            facts.put("next", upcoming(schedule).stream().map(Figures::instant).collect(Collectors.joining(", ")));
        }
        if (!schedule.paused() && schedule.nextDue().plusSeconds(60).isBefore(clock().instant())) {
            facts.put("overdue", "since " + Figures.instant(schedule.nextDue()) + ". Is 'benares scheduler' running?");
        }
        return RunFacts.text(facts);
    }

    private List<Instant> upcoming(Schedule schedule) {
        return schedule.paused() ? List.of() : schedule.timetable().next(clock().instant(), FIRINGS_SHOWN);
    }

    private static List<String> printable(Schedule schedule) {
        return schedule.command().stream().map(Passwords::hide).toList();
    }
}
