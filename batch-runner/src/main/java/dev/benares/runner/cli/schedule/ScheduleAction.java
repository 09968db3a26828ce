package dev.benares.runner.cli.schedule;

import dev.benares.core.runs.Figures;
import dev.benares.report.json.Json;
import dev.benares.report.json.StatusJson;
import dev.benares.report.text.StatusText;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.schedule.ScheduleBook;
import dev.benares.runner.store.schedules.Cron;
import dev.benares.runner.store.schedules.Schedule;
import dev.benares.runner.store.schedules.Timetable;
import java.util.Objects;
import java.util.function.Consumer;

/** A command about schedules, and how they are printed. */
abstract class ScheduleAction extends DatabaseAction {
    final int withSchedules(Access access, Consumer<ScheduleBook> work) {
        return withSession(access, session -> {
            work.accept(session.schedules());
            return ExitCode.DONE;
        });
    }

    final void print(ScheduleBook book, Schedule schedule) {
        print(() -> json(book, schedule), () -> StatusText.of(book.stateOf(schedule), schedule.report()));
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
                .with("command", schedule.request().words())
                .with("report", Objects.toString(schedule.report(), null));
    }
}
