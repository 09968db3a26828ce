package dev.benares.runner.schedule;

import dev.benares.report.files.ReportOptions;
import dev.benares.report.runs.Run;
import dev.benares.runner.app.HeldRuns;
import dev.benares.runner.app.Planner;
import dev.benares.runner.app.Publisher;
import dev.benares.runner.app.Request;
import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.batch.Failures;
import dev.benares.runner.batch.Services;
import dev.benares.runner.batch.WorkListener;
import dev.benares.runner.database.Hold;
import dev.benares.runner.store.Event;
import dev.benares.runner.store.RunBusyException;
import dev.benares.runner.store.Store;
import dev.benares.runner.store.Transition;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;

/** The work of one firing, on a thread of its own. Whatever goes wrong ends up in its history, and nowhere else. */
final class FiringWork implements Runnable, WorkListener {
    private final Services services;
    private final Firings firings;
    private final Firings.Claim claim;
    private final Function<List<String>, Request> requests;
    private final Consumer<String> log;
    private final List<String> details = new CopyOnWriteArrayList<>();

    FiringWork(Services services, Firings.Claim claim, Function<List<String>, Request> requests, Consumer<String> log) {
        this.services = services;
        this.firings = new Firings(services.store().database(), services.clock());
        this.claim = claim;
        this.requests = requests;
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
        Store store = services.store();
        Firing firing = claim.firing();
        Request request = requests.apply(claim.schedule().command());
        List<Run> earlier = firing.runs().stream()
                .flatMap(id -> store.runs().find(id).stream())
                .toList();
        WorkOptions options = earlier.isEmpty()
                ? request.options()
                : request.options().after(workingTime(earlier).minus(firing.workedBefore()));
        try (HeldRuns held = new HeldRuns(services, options, this)) {
            if (earlier.isEmpty()) {
                Planner planner = new Planner(request, services.puzzles())
                        .checkRoom(store.database().location());
                store.database().atomically(() -> {
                    held.takeOn(planner);
                    firings.setRuns(firing, held.runs().stream().map(Run::id).toList(), workingTime(held.runs()));
                });
            } else {
                earlier.forEach(held::takeOn);
            }
            HeldRuns.Result result = held.work();
            if (result.failed()) {
                return Firing.Outcome.FAILED;
            } else if (result.runs().stream().allMatch(Run::isCompleted)) {
                return Firing.Outcome.COMPLETED;
            }
            return services.pause().isRequested() ? Firing.Outcome.INTERRUPTED : Firing.Outcome.PAUSED;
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
                new Publisher(services).publish(services.store().runs().all(), folder, ReportOptions.USUAL);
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
    public void ended(Event event) {
        if (event.kind() == Transition.FAILED) {
            details.add(event.text());
        }
    }

    @Override
    public void notice(String message) {
        details.add(message);
    }
}
