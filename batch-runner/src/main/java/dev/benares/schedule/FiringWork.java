package dev.benares.schedule;

import dev.benares.report.files.ReportOptions;
import dev.benares.report.runs.Run;

import dev.benares.database.Hold;
import dev.benares.jobs.Failures;
import dev.benares.jobs.Order;
import dev.benares.jobs.Shift;
import dev.benares.jobs.WorkListener;
import dev.benares.jobs.WorkOptions;
import dev.benares.jobs.Workplace;
import dev.benares.publish.Publisher;
import dev.benares.store.RunBusyException;
import dev.benares.store.Store;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;

/** The work of one firing, on a thread of its own. Whatever goes wrong ends up in its history, and nowhere else. */
final class FiringWork implements Runnable, WorkListener {
    private final Workplace workplace;
    private final Firings firings;
    private final Firings.Claim claim;
    private final Function<List<String>, Order> orders;
    private final Consumer<String> log;
    private final List<String> details = new CopyOnWriteArrayList<>();

    FiringWork(Workplace workplace, Firings.Claim claim, Function<List<String>, Order> orders, Consumer<String> log) {
        this.workplace = workplace;
        this.firings = new Firings(workplace.store().database(), workplace.clock());
        this.claim = claim;
        this.orders = orders;
        this.log = message -> log.accept(claim.schedule().name() + ": " + message);
    }

    @Override
    public void run() {
        try (Hold unused = claim.hold()) {
            log.accept(("started. " + claim.firing().detail()).strip());
            Firing.Outcome outcome = outcomeOfWork();
            refreshReport().ifPresent(details::add);
            firings.end(claim.firing(), outcome, String.join(" ", details));
            log.accept((outcome + ". " + String.join(" ", details)).strip());
        } catch (RuntimeException e) {
            // The firing stays owed, and is taken up again once the database answers.
            log.accept(Failures.describe(e));
        }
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
        Store store = workplace.store();
        Firing firing = claim.firing();
        Order order = orders.apply(claim.schedule().command());
        List<Run> earlier = firing.runs().stream()
                .flatMap(id -> store.runs().find(id).stream())
                .toList();
        WorkOptions options = earlier.isEmpty()
                ? order.options()
                : order.options().after(workingTime(earlier).minus(firing.workedBefore()));
        try (Shift shift = new Shift(workplace, options)) {
            if (earlier.isEmpty()) {
                order.checkRoom(store.database().location());
                store.database().atomically(() -> {
                    shift.takeOn(order);
                    firings.setRuns(firing, shift.runs().stream().map(Run::id).toList(), workingTime(shift.runs()));
                });
            } else {
                earlier.forEach(shift::takeOn);
            }
            Shift.Result result = shift.work(this);
            if (result.failed()) {
                return Firing.Outcome.FAILED;
            } else if (result.runs().stream().allMatch(Run::isCompleted)) {
                return Firing.Outcome.COMPLETED;
            }
            return workplace.pause().isRequested() ? Firing.Outcome.INTERRUPTED : Firing.Outcome.PAUSED;
        }
    }

    private static Duration workingTime(List<Run> runs) {
        return runs.stream().map(run -> run.effort().elapsed()).reduce(Duration.ZERO, Duration::plus);
    }

    /** Returns what went wrong, if anything did: a report that cannot be written never stops a solve. */
    Optional<String> refreshReport() {
        Path folder = claim.schedule().report();
        try {
            if (folder != null) {
                new Publisher(workplace.store(), workplace.puzzles(), workplace.clock())
                        .publish(workplace.store().runs().all(), folder, ReportOptions.USUAL);
            }
            return Optional.empty();
        } catch (RuntimeException e) {
            return Optional.of(Failures.describe(e));
        }
    }

    @Override
    public void checkpointed(Run run) {
        // Nobody is watching. 'show' and the report have the progress.
    }

    @Override
    public void ended(Run run) {
        if (run.failure() != null) {
            details.add("Run " + run.id() + ": " + run.failure());
        }
    }

    @Override
    public void notice(String message) {
        details.add(message);
    }
}
