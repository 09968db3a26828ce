package dev.benares.runner.cli.schedule;

import dev.benares.report.json.Json;
import dev.benares.report.json.StatusJson;
import dev.benares.report.runs.Figures;
import dev.benares.report.status.ScheduleState;
import dev.benares.report.text.RunFacts;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Session;
import dev.benares.runner.database.Access;
import dev.benares.runner.database.Passwords;
import dev.benares.runner.schedule.Cron;
import dev.benares.runner.schedule.Schedule;
import dev.benares.runner.schedule.ScheduleBook;
import dev.benares.runner.schedule.Timetable;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** A command about schedules, and how they are printed. */
abstract class ScheduleAction extends Action {
    final int withSchedules(Access access, Consumer<ScheduleBook> work) {
        return Session.with(this, access, session -> {
            work.accept(session.agenda());
            return ExitCode.DONE;
        });
    }

    final void print(ScheduleBook book, Schedule schedule) {
        print(() -> json(book, schedule), () -> text(book, schedule));
    }

    /** Says what a scheduler does, each line with its time. */
    final Consumer<String> log() {
        return message -> terminal().say(Figures.instant(clock().instant()) + " " + message);
    }

    static Json json(ScheduleBook book, Schedule schedule) {
        Cron cron = schedule.timetable() instanceof Cron chosen ? chosen : null;
        return StatusJson.of(book.stateOf(schedule))
                .with("cron", cron == null ? null : cron.expression())
                .with("zone", cron == null ? null : cron.zone())
                .with(
                        "everySeconds",
                        schedule.timetable() instanceof Timetable.Every every
                                ? Figures.seconds(every.interval())
                                : null)
                .with(
                        "command",
                        schedule.command().stream().map(Passwords::hide).toList())
                .with("report", Objects.toString(schedule.report(), null));
    }

    static String text(ScheduleBook book, Schedule schedule) {
        ScheduleState state = book.stateOf(schedule);
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("schedule", state.name() + (state.paused() ? " (paused)" : ""));
        facts.put("when", state.when());
        facts.put("command", state.command());
        Optional.ofNullable(schedule.report()).ifPresent(folder -> facts.put("report", folder.toString()));
        if (!state.paused()) {
            facts.put("next", state.next().stream().map(state::time).collect(Collectors.joining(", ")));
        }
        Optional.ofNullable(state.last())
                .ifPresent(last ->
                        facts.put(state.failing() ? "FAILED" : "last", state.lastText() + ". " + last.detail()));
        Optional.ofNullable(state.overdueSince())
                .ifPresent(
                        due -> facts.put("overdue", "since " + state.time(due) + ". Is 'benares scheduler' running?"));
        return RunFacts.text(facts);
    }
}
