package dev.benares.runner.cli.schedule;

import dev.benares.core.status.Firing;
import dev.benares.report.json.StatusJson;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.schedule.Dispatcher;
import dev.benares.runner.schedule.ScheduleBook;
import dev.benares.runner.store.schedules.Schedule;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Fires a schedule by hand. */
@Command(
        name = "run",
        description = "Fire a schedule now. A running scheduler does the work; without one, this command does.",
        footer = "  benares schedule run nightly")
final class ScheduleRunCommand extends ScheduleAction {
    @Parameters(paramLabel = "NAME", description = "The schedule's name.")
    private String name = "";

    @Override
    public Integer call() {
        return withSession(Access.WORK, session -> {
            ScheduleBook book = session.schedules();
            Schedule schedule = book.schedules().named(name);
            book.firings().fireNow(schedule);
            boolean handedOver = book.schedulerRuns();
            if (!handedOver) {
                root().environment().signals().awaitWork();
                new Dispatcher(session.services(), book, log()).runHere(schedule);
            }
            Firing firing = book.firings().history(schedule, 1).get(0);
            print(
                    () -> StatusJson.of(firing),
                    () -> handedOver
                            ? "The scheduler fires " + schedule.name()
                                    + " now. 'benares schedule history' shows how it goes.\n"
                            : schedule.name() + ": " + firing.outcome() + ". " + firing.detail() + "\n");
            return firing.outcome() == Firing.Outcome.FAILED || firing.outcome() == Firing.Outcome.MISMATCH
                    ? ExitCode.FAILED
                    : firing.outcome() == Firing.Outcome.SKIPPED ? ExitCode.BUSY : ExitCode.DONE;
        });
    }
}
