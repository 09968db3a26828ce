package dev.benares.runner.watch;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.MismatchException;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Mishaps;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.Verdict;
import dev.benares.core.status.Activity;
import dev.benares.core.status.Event;
import dev.benares.core.status.Firing;
import dev.benares.core.status.JobState;
import dev.benares.core.status.Problem;
import dev.benares.core.status.ScheduleState;
import dev.benares.core.status.Status;
import dev.benares.runner.database.BusyException;
import dev.benares.runner.database.Location;
import dev.benares.runner.database.Passwords;
import dev.benares.runner.database.file.DatabaseFile;
import dev.benares.runner.kind.Milestones;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.schedule.ScheduleBook;
import dev.benares.runner.services.Failures;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.Runs;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.springframework.util.StringUtils;

/** Works out what needs attention from the state of things, so that a problem that is mended is gone. It never writes. */
public record Health(Services services, ScheduleBook book) {
    /** A run is stalled after this and three of its checkpoint intervals without a commit. */
    private static final Duration SILENCE = Duration.ofMinutes(2);
    /** A disk is low below this, or below twice the file, which compacting and copying need. */
    private static final long LOW_DISK = 256 << 20;

    private static final int EVENTS_SHOWN = 15;

    public Status look() {
        return services.database().reading(() -> look(services.store().runs().including(this::isNotable)));
    }

    /** Whether a look has anything to say of it, or counts it. */
    private boolean isNotable(Run run) {
        return run.isOpen() || run.damage() != null || problemOf(run).isPresent();
    }

    /** From runs that have been read already. Call it within a reading. */
    public Status look(Runs.Found found) {
        Store store = services.store();
        Instant now = services.clock().instant();
        List<ScheduleState> schedules = book.states();
        UnaryOperator<Run> outlooks = book.outlooks();
        List<Activity> running = found.runs().stream()
                .filter(run -> run.workStatus() == RunStatus.RUNNING)
                .map(outlooks)
                .map(this::activity)
                .toList();
        Location location = services.database().location();
        List<JobState> jobs = new ArrayList<>(store.jobQueries().open());
        List<Problem> problems = problems(found, schedules);
        jobs.stream()
                .filter(JobState::hasAbandonedRuns)
                .map(JobState::abandonment)
                .forEach(problems::add);
        jobs.addAll(store.jobQueries().latelyEnded());
        return new Status(
                now,
                problems,
                running,
                jobs,
                found.runs().stream().filter(Run::isOpen).count() - running.size(),
                book.schedulerRuns(),
                schedules,
                store.attempts().workersSince(now.minus(Duration.ofHours(1))),
                store.events().latest(EVENTS_SHOWN),
                location instanceof DatabaseFile ? Long.valueOf(location.freeSpace()) : null);
    }

    private Activity activity(Run run) {

        try {
            return new Activity(
                    run,
                    services.kindOf(run).stepsDone(services.store(), run),
                    services.kinds()
                            .as(OneSolution.class, run)
                            .map(kind -> kind.drawing(services.store(), run))
                            .orElse(null),
                    new Milestones(services.store(), services.kinds(), run).next());
        } catch (MismatchException e) {
            return new Activity(run, run.progress(), null, null);
        }
    }

    List<Problem> problems(Runs.Found found, List<ScheduleState> schedules) {
        List<Problem> problems = new ArrayList<>();
        Instant yesterday = services.clock().instant().minus(Duration.ofDays(1));
        lowDisk(yesterday).ifPresent(problems::add);
        Map<Long, String> damage = services.store().lifecycle().damage();
        found.damaged().forEach(run -> damage.put(run.id(), run.damage()));
        found.runs()
                .forEach(
                        run -> Optional.ofNullable(run.damage()).ifPresent(what -> damage.putIfAbsent(run.id(), what)));
        damage.forEach((run, what) -> problems.add(new Problem(
                Event.Kind.DAMAGED,
                run,
                null,
                "Run " + run + " is damaged: " + Mishaps.finding(what),
                "Mend it with 'benares verify " + run + " --repair', or remove it with 'benares delete " + run + "'.",
                yesterday)));
        book.schedules()
                .damaged()
                .forEach((name, message) -> problems.add(new Problem(
                        Event.Kind.DAMAGED,
                        null,
                        name,
                        "The schedule " + name + " is damaged, and does not fire.",
                        "Give it again with 'benares schedule add --replace'.",
                        yesterday)));
        problems.addAll(services.store().troubles().all());
        schedules.forEach(schedule -> add(schedule, problems));
        found.runs().forEach(run -> problemOf(run).ifPresent(problems::add));
        return problems;
    }

    private Optional<Problem> lowDisk(Instant since) {
        if (services.database().location() instanceof DatabaseFile file
                && file.freeSpace() < Math.max(LOW_DISK, 2 * file.size())) {
            return Optional.of(new Problem(
                    Event.Kind.DISK_LOW,
                    null,
                    null,
                    "The database's disk has only " + Figures.bytes(BigInteger.valueOf(file.freeSpace())) + " free.",
                    "Make room, or 'benares delete' old runs. Work pauses below "
                            + Figures.bytes(BigInteger.valueOf(Location.RESERVE)) + ".",
                    since));
        }
        return Optional.empty();
    }

    private void add(ScheduleState schedule, List<Problem> problems) {
        String name = schedule.name();
        String typed = name.matches("\\w[\\w.-]*")
                ? name
                : (name.startsWith("-") ? "-- '" : "'") + name.replace("'", "'\\''") + "'";
        Firing last = schedule.last();
        if (schedule.failing() && last != null) {
            problems.add(new Problem(
                    Event.Kind.FAILED,
                    null,
                    name,
                    ("The last firing of " + name + " failed. " + last.detail()).strip(),
                    "Mend the cause, then try it with 'benares schedule run " + typed + "'.",
                    last.dueAt()));
        }
        if (book.isStuck(schedule)) {
            problems.add(new Problem(
                    Event.Kind.STALLED,
                    null,
                    name,
                    "A firing of " + name + " has not ended, and later ones are skipped.",
                    "Look at its disk and restart the scheduler, or give the schedule more time.",
                    schedule.firings().get(0).dueAt()));
        }
        Instant due = schedule.overdueSince();
        if (due != null) {
            problems.add(new Problem(
                    Event.Kind.OVERDUE,
                    null,
                    name,
                    "The schedule " + name + " was due at " + schedule.time(due) + ", and no scheduler has fired it.",
                    "Start 'benares scheduler', or use 'benares schedule pause " + typed + "'.",
                    due));
        }
    }

    private Optional<Problem> problemOf(Run run) {
        Instant last = requireNonNullElse(run.effort().lastCheckpoint(), Instant.EPOCH);
        String resumeOrDelete = Mishaps.resumeOrDelete(run);
        if (run.workStatus() == RunStatus.FAILED) {
            return problem(
                    run.verdict() == Verdict.MISMATCH ? Event.Kind.MISMATCH : Event.Kind.FAILED,
                    run,
                    "failed: " + Passwords.hide(Mishaps.sentence(String.valueOf(run.failure()))),
                    "Mend the cause and go on with " + resumeOrDelete,
                    last);
        } else if (run.state().isProofRejected()) {
            return problem(
                    Event.Kind.MISMATCH,
                    run,
                    "was rejected, and none has been accepted since.",
                    "Go on with " + resumeOrDelete,
                    last);
        } else if (run.verdict() == Verdict.MISMATCH && !run.isFinding()) {
            return problem(
                    Event.Kind.MISMATCH,
                    run,
                    "differs: measured " + run.measuredText() + ", predicted " + run.predictedText() + ".",
                    "See 'benares show " + run.id() + "', and report it as a fault. Remove it with 'benares delete "
                            + run.id() + "'.",
                    last);
        } else if (run.workStatus() != RunStatus.RUNNING && run.workStatus() != RunStatus.INTERRUPTED) {
            return Optional.empty();
        }
        return services.store().attempts().pulseOf(run).flatMap(pulse -> {
            boolean silent = pulse.last()
                    .plus(SILENCE)
                    .plus(pulse.interval().multipliedBy(3))
                    .isBefore(services.clock().instant());
            if (run.workStatus() == RunStatus.INTERRUPTED) {
                return problem(
                        silent ? Event.Kind.STALLED : Event.Kind.INTERRUPTED,
                        run,
                        "was interrupted at " + Figures.instant(pulse.last()) + ", and nobody has taken it up.",
                        "Go on with " + resumeOrDelete,
                        pulse.last());
            }
            return silent
                    ? problem(
                            Event.Kind.STALLED,
                            run,
                            "has saved nothing since " + Figures.instant(pulse.last()) + ".",
                            "If it waits for workers, start one. Otherwise kill its process, which is safe, and go on with 'benares resume "
                                    + run.id() + "'.",
                            pulse.last())
                    : Optional.empty();
        });
    }

    private static Optional<Problem> problem(Event.Kind kind, Run run, String what, String remedy, Instant since) {
        return Optional.of(new Problem(
                kind,
                run.id(),
                null,
                StringUtils.capitalize((run.state().proving() ? "the proof of " : "") + run.label()) + " " + what,
                remedy,
                since));
    }

    /** For a database that cannot be read at all. */
    public static Problem problemOf(Throwable failure, Instant now) {
        return new Problem(
                Failures.telling(failure) instanceof BusyException ? Event.Kind.STALLED : Event.Kind.DAMAGED,
                null,
                null,
                "The database cannot be read.",
                Passwords.hide(Failures.describe(failure)),
                now);
    }
}
