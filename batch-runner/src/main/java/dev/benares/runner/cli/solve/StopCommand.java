package dev.benares.runner.cli.solve;

import dev.benares.core.options.Option;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.status.JobState;
import dev.benares.report.json.StatusJson;
import dev.benares.runner.app.Stopping;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.session.Session;
import dev.benares.runner.store.Store;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;

/** Pauses another process's job. */
@Command(
        name = "stop",
        description = "Pause the job that is working on a run, or on the runs of a name, and wait for its checkpoint.",
        footer = {"  benares stop legend", "  benares stop atlas"})
public final class StopCommand extends DatabaseAction {

    @Override
    public List<Option<?>> options() {
        return List.of(RUN);
    }

    @Override
    public Integer call() {
        String reference = values().get(RUN);
        requireDatabaseFor(reference);
        return withSession(Access.BRIEF, session -> stop(session, reference));
    }

    private int stop(Session session, String reference) {
        Store store = session.store();
        Stopping stopping = new Stopping(store);
        List<JobState> jobs = stopping.jobsOf(reference);
        if (!stopping.stop(jobs)) {
            terminal()
                    .say(
                            "The process of " + jobs.get(0).label()
                                    + " does not answer. If it is suspended, it will pause when it is continued. It is safe to kill.");
            return ExitCode.BUSY;
        }
        List<JobState> stopped = jobs.stream()
                .flatMap(job -> store.jobQueries().find(job.id()).stream())
                .toList();
        List<Run> runs = stopping.runsOf(reference);
        if (jobs.stream().noneMatch(job -> job.status() == RunStatus.RUNNING)) {
            terminal()
                    .say("No process is working on "
                            + (runs.size() == 1 ? runs.get(0).label() : "'" + reference + "'") + ".");
        }
        jobs.stream()
                .filter(JobState::hasAbandonedRuns)
                .forEach(
                        job -> terminal()
                                .say(
                                        "Gave up " + job.label()
                                                + ", which was interrupted. If a schedule fired it, a scheduler still takes that firing up."));
        String told = stopped.stream().map(job -> job.summary() + "\n").collect(Collectors.joining());
        if (runs.size() == 1) {
            stopped.stream()
                    .filter(job -> job.runsDone() + job.runsLeft() > 1)
                    .forEach(job -> terminal().say(job.summary()));
            print(
                    () -> session.queries().json(runs).get(0),
                    () -> session.queries().table(runs, columns()));
        } else {
            print(() -> stopped.stream().map(StatusJson::of).toList(), () -> told);
        }
        return ExitCode.DONE;
    }
}
