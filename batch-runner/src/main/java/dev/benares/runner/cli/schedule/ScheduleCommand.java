package dev.benares.runner.cli.schedule;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.runs.Figures;
import dev.benares.core.status.Firing;
import dev.benares.report.json.Json;
import dev.benares.report.json.StatusJson;
import dev.benares.report.text.StatusText;
import dev.benares.report.text.TextTable;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.schedule.ScheduleBook;
import dev.benares.runner.store.schedules.Cron;
import dev.benares.runner.store.schedules.Schedule;
import dev.benares.runner.store.schedules.Schedules;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Groups what can be done with schedules. */
@Command(
        name = "schedule",
        synopsisSubcommandLabel = "COMMAND",
        description = "Add, list and look after scheduled solves, checks and backups.",
        subcommands = {
            ScheduleAddCommand.class,
            ScheduleCommand.ListAll.class,
            ScheduleRunCommand.class,
            ScheduleCommand.PauseOne.class,
            ScheduleCommand.ResumeOne.class,
            ScheduleCommand.RemoveOne.class,
            ScheduleCommand.History.class,
            ScheduleCommand.Preview.class
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  benares schedule add nightly --cron '0 2 * * *' -- solve legend --for 2h",
            "  benares schedule history nightly"
        })
public final class ScheduleCommand {
    private static final int MOST_LISTED = 10_000;

    /** Lists schedules. */
    @Command(
            name = "list",
            description = "List the schedules, their next firings and their last outcomes.",
            footer = "  benares schedule list")
    static final class ListAll extends ScheduleAction {
        @Override
        public Integer call() {
            return withSchedules(Access.READ, book -> {
                Schedules schedules = book.schedules();
                List<Schedule> all = schedules.all();
                schedules.damaged().values().forEach(terminal()::say);
                if (all.isEmpty()) {
                    terminal().say("There are no schedules. 'benares schedule add --help' shows how to add one.");
                }
                print(
                        () -> all.stream().map(one -> json(book, one)).toList(),
                        () -> all.stream()
                                .map(one -> StatusText.of(book.stateOf(one), one.report()))
                                .collect(Collectors.joining("\n")));
            });
        }
    }

    /** A command about one schedule. */
    abstract static class Named extends ScheduleAction {
        @Parameters(paramLabel = "NAME", description = "The schedule's name.")
        private String name = "";

        abstract void act(Schedule schedule, ScheduleBook book);

        Access access() {
            return Access.WORK;
        }

        @Override
        public final Integer call() {
            return withSchedules(access(), book -> act(book.schedules().named(name), book));
        }
    }

    /** Pauses a schedule. */
    @Command(
            name = "pause",
            description = "Stop a schedule from firing. A firing under way goes on; 'stop' ends that.",
            footer = "  benares schedule pause nightly")
    static final class PauseOne extends Named {
        @Override
        void act(Schedule schedule, ScheduleBook book) {
            book.schedules().setPaused(schedule, true);
            print(book, book.schedules().named(schedule.name()));
        }
    }

    /** Resumes a schedule. */
    @Command(
            name = "resume",
            description = "Let a paused schedule fire again.",
            footer = "  benares schedule resume nightly")
    static final class ResumeOne extends Named {
        @Override
        void act(Schedule schedule, ScheduleBook book) {
            book.schedules().setPaused(schedule, false);
            print(book, book.schedules().named(schedule.name()));
        }
    }

    /** Removes a schedule. */
    @Command(
            name = "remove",
            description = "Remove a schedule and its history. Its runs stay.",
            footer = "  benares schedule remove nightly")
    static final class RemoveOne extends ScheduleAction {
        @Parameters(paramLabel = "NAME", description = "The schedule's name.")
        private String name = "";

        @Override
        public Integer call() {
            return withSchedules(Access.WORK, book -> {
                String removed = book.schedules().remove(name);
                print(
                        () -> new Json().with("name", removed).with("removed", true),
                        () -> "Removed the schedule " + removed + ". Its runs stay.\n");
            });
        }
    }

    /** Shows a schedule's firings. */
    @Command(
            name = "history",
            description = "Show each firing and its outcome.",
            footer = "  benares schedule history nightly")
    static final class History extends Named {
        @Override
        Access access() {
            return Access.READ;
        }

        @Override
        void act(Schedule schedule, ScheduleBook book) {
            List<Firing> history = book.firings().history(schedule, MOST_LISTED);
            TextTable table = new TextTable(List.of("due", "started", "ended", "outcome", "runs", "detail"), Set.of());
            for (Firing firing : history) {
                List<Long> runs = firing.runs();
                table.add(
                        time(firing.dueAt(), schedule),
                        time(firing.startedAt(), schedule),
                        time(firing.endedAt(), schedule),
                        firing.outcome().toString(),
                        runs.size() > 1
                                ? runs.get(0) + " and " + (runs.size() - 1) + " more"
                                : runs.stream().map(String::valueOf).findFirst().orElse(""),
                        firing.detail());
            }
            print(
                    () -> history.stream().map(StatusJson::of).toList(),
                    () -> history.isEmpty() ? "It has not fired yet.\n" : table.fit(columns(), "started", "ended"));
        }

        private static String time(@Nullable Instant instant, Schedule schedule) {
            return instant == null ? "" : Figures.instant(instant, schedule.zone());
        }
    }

    /** Shows when an expression would fire. */
    @Command(
            name = "preview",
            description = "Show when a cron expression would fire. Needs no database.",
            footer = "  benares schedule preview --cron '30 2 * * *' --zone Europe/Berlin --after 2027-03-27T00:00:00Z")
    static final class Preview extends Action {
        @Mixin
        private CronOptions options = new CronOptions();

        @Option(
                names = "--after",
                paramLabel = "INSTANT",
                order = 3,
                description = "Such as 2027-03-27T00:00:00Z, or a date in the zone. Default: now.")
        private @Nullable String after;

        @Option(names = "--count", paramLabel = "N", order = 4, description = "Default: 5.")
        private int count = 5;

        @Override
        public Integer call() {
            Cron cron = options.cron();
            if (count < 1 || count > MOST_LISTED) {
                throw new BadInputException(
                        "Cannot preview " + count + " firings. Choose from 1 to " + MOST_LISTED + ".");
            }
            List<Instant> firings = cron.next(after == null ? clock().instant() : moment(after, cron.zone()), count);
            DateTimeFormatter local = DateTimeFormatter.ofPattern("EEE uuuu-MM-dd HH:mm xxx", Locale.ENGLISH)
                    .withZone(cron.zone());
            print(
                    () -> firings,
                    () -> firings.stream()
                            .map(firing -> firing + "  " + local.format(firing) + "\n")
                            .collect(Collectors.joining()));
            return ExitCode.DONE;
        }

        private static Instant moment(String text, ZoneId zone) {
            try {
                String full = text.length() == "2027-03-27".length() ? text + "T00:00" : text;
                return ZonedDateTime.parse(full, DateTimeFormatter.ISO_DATE_TIME.withZone(zone))
                        .toInstant();
            } catch (DateTimeException e) {
                throw new BadInputException("'" + text + "' is not a moment. Write it like 2027-03-27T00:00:00Z.", e);
            }
        }
    }
}
