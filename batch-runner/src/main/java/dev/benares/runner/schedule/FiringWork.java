package dev.benares.runner.schedule;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.status.Event;
import dev.benares.core.status.Firing;
import dev.benares.report.files.ReportOptions;
import dev.benares.runner.app.Checkup;
import dev.benares.runner.app.Order;
import dev.benares.runner.app.Publisher;
import dev.benares.runner.app.Queries;
import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.app.work.Command;
import dev.benares.runner.batch.WorkListener;
import dev.benares.runner.database.Hold;
import dev.benares.runner.database.backup.Backups;
import dev.benares.runner.plan.Planner;
import dev.benares.runner.services.Failures;
import dev.benares.runner.services.RunsCheck;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.RunBusyException;
import dev.benares.runner.store.Store;
import dev.benares.runner.store.schedules.Firings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The work of one firing, on a thread of its own. Whatever goes wrong ends up in its history, and nowhere else. */
final class FiringWork implements Runnable, WorkListener {
    private static final int MOST_DETAILS = 5;

    private final Services services;
    private final Firings firings;
    private final Firings.Claim claim;
    private final ScheduleBook book;
    private boolean toldOfFailure;
    private final Consumer<String> log;
    private final List<String> details = new CopyOnWriteArrayList<>();

    FiringWork(Services services, Firings.Claim claim, ScheduleBook book, Consumer<String> log) {
        this.services = services.with(
                Store.of(
                        services.database(),
                        services.kinds(),
                        services.clock(),
                        claim.schedule().name()),
                services.pause());
        this.firings = book.firings();
        this.claim = claim;
        this.book = book;
        this.log = message -> log.accept(claim.schedule().name() + ": " + message);
    }

    @Override
    public void run() {
        try (Hold unused = claim.hold()) {
            log.accept(("started. " + claim.firing().detail()).strip());
            Firing.Outcome outcome = outcomeOfWork();
            end(outcome);
            // After its end, so that the report shows how it ended.
            refreshReport().ifPresent(failure -> {
                details.add(failure);
                end(outcome);
                tellOfFailure(failure);
            });
            services.store().events().prune();
            services.store().jobHistory().prune();
            log.accept((outcome + ". " + String.join(" ", details)).strip());
        } catch (RuntimeException e) {
            // The firing stays owed, and is taken up again once the database answers.
            log.accept(Failures.describe(e));
        }
    }

    private void end(Firing.Outcome outcome) {
        services.database().atomically(() -> {
            firings.end(claim.firing(), outcome, String.join(" ", details));
            if (outcome == Firing.Outcome.FAILED && !toldOfFailure) {
                tellOfFailure(String.join(" ", details));
            }
        });
    }

    private void tellOfFailure(String reason) {
        toldOfFailure = true;
        services.store()
                .events()
                .add(Event.Kind.FAILED, null, "The schedule " + claim.schedule().name() + " failed. " + reason);
    }

    private Firing.Outcome outcomeOfWork() {
        try {
            return work();
        } catch (RunBusyException e) {
            details.add(Failures.describe(e));
            return Firing.Outcome.SKIPPED;
        } catch (RuntimeException | OutOfMemoryError e) {
            details.add(Failures.describe(e));
            return Firing.Outcome.FAILED;
        }
    }

    private Firing.Outcome work() {
        Order order = book.orderOf(claim.schedule().request());
        if (order instanceof Order.Study study) {
            Command.Result result = run(study.planner(services.puzzles()), study.options(), runs -> {});
            // A study finds its own way back after an interruption, so its firing keeps only the runs that it failed
            // over.
            firings.setRuns(
                    claim.firing(),
                    result.runs().stream()
                            .filter(run -> result.hasFailed()
                                    && run.status() != RunStatus.QUEUED
                                    && (run.isOpen() || run.isBad()))
                            .map(Run::id)
                            .toList(),
                    Duration.ZERO);
            return outcomeOf(result);
        } else if (order instanceof Order.Solve solve) {
            return solve(solve.options(), () -> solve.planner(services.puzzles()));
        } else if (order instanceof Order.Resume resume) {
            return solve(resume.options(), () -> resume.planner(resume.runs(services.store()), services.puzzles()));
        } else if (order instanceof Order.Verify verify) {
            return verify(verify);
        }
        return backUp((Order.Backup) order);
    }

    private Firing.Outcome backUp(Order.Backup order) {
        Backups.Written backup = order.write(services);
        details.add("Wrote " + backup.path() + ".");
        backup.damage().forEach(services.store().lifecycle()::setDamage);
        RunsCheck.describe(backup.damage()).stream().limit(MOST_DETAILS).forEach(details::add);
        firings.setRuns(claim.firing(), List.copyOf(backup.damage().keySet()), Duration.ZERO);
        Optional.ofNullable(backup.orphan())
                .ifPresent(orphan -> services.store()
                        .troubles()
                        .raiseWhileThere(
                                orphan,
                                Event.Kind.DAMAGED,
                                Order.Backup.orphanText(orphan),
                                Order.Backup.orphanRemedy(orphan)));
        return backup.damage().isEmpty() ? Firing.Outcome.COMPLETED : Firing.Outcome.FAILED;
    }

    /** A firing that was interrupted goes on with the runs that it had. */
    private Firing.Outcome solve(WorkOptions options, Supplier<Planner> planner) {
        Firing firing = claim.firing();
        List<Run> earlier = firing.runs().stream()
                .flatMap(id -> services.store().runs().find(id).stream())
                .toList();
        return outcomeOf(
                earlier.isEmpty()
                        ? run(
                                planner.get(),
                                options,
                                runs -> firings.setRuns(
                                        firing, runs.stream().map(Run::id).toList(), workingTime(runs)))
                        : run(
                                Planner.resuming(earlier, options.allowance(), services.puzzles()),
                                options.after(workingTime(earlier).minus(firing.workedBefore())),
                                runs -> {}));
    }

    private Command.Result run(Planner planner, WorkOptions options, Consumer<List<Run>> planned) {
        options.checkRoom(services.database().location(), planner);
        return new Command(services, this).run(claim.schedule().request(), planner, options, planned);
    }

    private Firing.Outcome outcomeOf(Command.Result result) {
        if (result.hasFailed()) {
            // The runs' own events have said why.
            toldOfFailure = true;
            return Firing.Outcome.FAILED;
        } else if (result.status() == RunStatus.PAUSED && services.pause().isRequested()) {
            return Firing.Outcome.INTERRUPTED;
        }
        result.findings().markTold();
        return result.findings().failsTheCommand()
                ? Firing.Outcome.MISMATCH
                : result.status() == RunStatus.COMPLETED ? Firing.Outcome.COMPLETED : Firing.Outcome.PAUSED;
    }

    private Firing.Outcome verify(Order.Verify order) {
        List<Checkup> checkups =
                Checkup.of(services, order.selection().in(services), services.pause()::isRequested).stream()
                        .map(checkup -> order.repair() && !checkup.isOk() ? checkup.repaired(services, this) : checkup)
                        .toList();
        Checkup.newsAmong(checkups, services.store()).forEach(checkup -> checkup.record(services.store()));
        List<Long> damaged = checkups.stream()
                .filter(checkup -> !checkup.isOk())
                .map(Checkup::id)
                .toList();
        firings.setRuns(claim.firing(), damaged, Duration.ZERO);
        details.add("Verified " + Figures.count(checkups.size(), "run") + ": "
                + (damaged.isEmpty() ? "none" : damaged.size()) + " damaged.");
        if (!damaged.isEmpty()) {
            return Firing.Outcome.FAILED;
        }
        return services.pause().isRequested() ? Firing.Outcome.INTERRUPTED : Firing.Outcome.COMPLETED;
    }

    private static Duration workingTime(List<Run> runs) {
        return runs.stream().map(run -> run.effort().elapsed()).reduce(Duration.ZERO, Duration::plus);
    }

    /** Returns what went wrong, if anything did: a report that cannot be written never stops a solve. */
    Optional<String> refreshReport() {
        Path folder = claim.schedule().report();
        try {
            if (folder != null) {
                new Publisher(new Queries(services, book))
                        .publish(services.store().runs().everything(), folder, ReportOptions.USUAL);
                Checkup.recordSuspects(services, services.suspects());
            }
            return Optional.empty();
        } catch (RuntimeException e) {
            return Optional.of(Failures.describe(e));
        }
    }

    @Override
    public void wentWrong(Event event) {
        if (event.kind().isAlarm() && details.size() < MOST_DETAILS) {
            details.add(event.text());
        }
    }

    @Override
    public void notice(String message) {
        details.add(message);
    }
}
