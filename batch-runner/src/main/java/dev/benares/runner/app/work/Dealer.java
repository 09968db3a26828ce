package dev.benares.runner.app.work;

import static java.util.Objects.requireNonNull;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.RunStatus;
import dev.benares.runner.batch.Failures;
import dev.benares.runner.batch.Hands;
import dev.benares.runner.batch.Services;
import dev.benares.runner.batch.Supervisor;
import dev.benares.runner.batch.Terms;
import dev.benares.runner.batch.Visitor;
import dev.benares.runner.database.Hold;
import dev.benares.runner.kind.RunKind;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Deals the runs of some tracks to threads or to workers, one run of a group at a time, until all are done or a pause is due. */
final class Dealer {
    /** So many runs are queued in one transaction, at most. */
    private static final int QUEUED_AT_ONCE = 64;

    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(1);

    private final Services services;
    private final Supervisor supervisor;
    private final KnownRuns known;
    private final Comparator<Track> order;
    private final List<Track> open;
    private final Map<Long, Track> underWay = new HashMap<>();
    private final Map<Object, Long> tracksOfGroup;
    private final boolean several;
    private int ended;
    private boolean toldOfWaiting;
    private boolean halted;

    /** Where runs are done. */
    interface Places {
        Hands hands();

        /** Whether {@link #hands} are on other machines, and so have memory of their own. */
        boolean areRemote();

        /** Gives up the command's hold on a run, if it has one. */
        @Nullable
        Hold release(long run);

        /** Works on a run on the calling thread, with all the threads or workers to itself. */
        Visitor.Outcome alone(Run run, Terms terms);
    }

    Dealer(Services services, Supervisor supervisor, KnownRuns known, List<Track> tracks, Comparator<Track> order) {
        this.services = services;
        this.supervisor = supervisor;
        this.known = known;
        this.order = order;
        this.open = new ArrayList<>(tracks);
        this.several =
                tracks.size() > 1 || tracks.stream().anyMatch(track -> track.steps.size() > 1 || track.task != null);
        this.tracksOfGroup = new HashMap<>(
                tracks.stream().collect(Collectors.groupingBy(track -> track.group, Collectors.counting())));
        tracks.forEach(this::advance);
    }

    boolean isFinished() {
        return open.isEmpty();
    }

    boolean hasHalted() {
        return halted;
    }

    void deal(Places places) {
        while (!underWay.isEmpty() || (!open.isEmpty() && !supervisor.isOver())) {
            if (supervisor.isOver() || !startNext(places)) {
                places.hands().await().forEach((run, outcome) -> settle(requireNonNull(underWay.remove(run)), outcome));
            }
        }
    }

    /** Returns false if it must wait for something. */
    private boolean startNext(Places places) {
        Set<Object> busy = underWay.values().stream().map(track -> track.group).collect(Collectors.toSet());
        Track track = open.stream()
                .filter(one ->
                        !busy.contains(one.group) && (one.sinceBusy == null || one.sinceBusy.exceeds(BETWEEN_TRIES)))
                .filter(one -> underWay.isEmpty() || places.hands().hasRoomFor(one.group))
                .min(order)
                .orElse(null);
        if (track == null) {
            return false;
        }
        Run run = track.next().run;
        if (run == null) {
            List<Track> alike = open.stream()
                    .filter(other -> other.next().run == null && order.compare(other, track) == 0)
                    .limit(QUEUED_AT_ONCE)
                    .toList();
            persistently(() -> known.queue(alike));
            alike.forEach(this::advance);
            return true;
        }
        return start(track, run, places);
    }

    private boolean start(Track track, Run run, Places places) {
        boolean only = tracksOfGroup.size() == 1;
        boolean alone = only || track.needsAllMemory || (track.terms.threads() == 1 && !places.areRemote());
        boolean divisible = services.kindOf(run).sharing(run.plan()) == RunKind.Sharing.MACHINES;
        Terms terms = track.nextTerms().with(track.terms.threads(), alone, several && track.mayBeBrief());
        if ((divisible && (only || isTimed(track))) || (alone && !places.areRemote())) {
            if (underWay.isEmpty()) {
                settle(track, places.alone(run, terms.with(terms.threads(), true, terms.brief())));
                return true;
            }
        } else if (places.hands().hasRoomFor(track.group) && !underWay.containsKey(run.id())) {
            underWay.put(run.id(), track);
            places.hands().start(run.id(), track.group, places.release(run.id()), terms);
            return true;
        }
        return false;
    }

    /** Whether its times are compared: a solution that is built in is enumerated for that, and so is one that is repeated or raced. */
    private boolean isTimed(Track track) {
        RunPlan plan = track.next().plan;
        return !plan.puzzle().isSearched()
                || open.stream()
                                .filter(other -> other.group.equals(track.group))
                                .flatMap(other -> other.steps.stream())
                                .filter(step -> step.plan.puzzle().equals(plan.puzzle()))
                                .count()
                        > 1;
    }

    private void settle(Track track, Visitor.Outcome outcome) {
        Track.Step step = track.next();
        long id = requireNonNull(step.run).id();
        persistently(() -> step.run = services.store().runs().get(id));
        Run run = requireNonNull(step.run);
        note(track, outcome, id);
        boolean stuck = outcome == Visitor.Outcome.HALTED
                || (run.workStatus() == RunStatus.FAILED && outcome != Visitor.Outcome.BUSY);
        boolean spent =
                run.workStatus() == RunStatus.OVER_BUDGET && outcome == Visitor.Outcome.WORKED && !supervisor.isOver();
        // Whatever has become of its proof, a count that is known lets its series go on.
        if (!run.isCompleted() && (spent || (stuck && track.task != null))) {
            track.end();
        } else if (stuck || spent) {
            track.pass(services.puzzles());
        }
        if (several && (stuck || track.isSettled(step))) {
            supervisor.listener().dealt(++ended);
            supervisor.tidyIfDue();
        }
        advance(track);
    }

    private void note(Track track, Visitor.Outcome outcome, long id) {
        track.needsAllMemory |= outcome == Visitor.Outcome.CROWDED;
        track.sinceBusy = outcome == Visitor.Outcome.BUSY ? new Stopwatch() : null;
        halted |= outcome == Visitor.Outcome.HALTED;
        if (outcome == Visitor.Outcome.STOPPED) {
            supervisor.stop();
        } else if (outcome == Visitor.Outcome.BUSY && !toldOfWaiting && tracksOfGroup.size() == 1) {
            toldOfWaiting = true;
            supervisor.listener().notice("Waiting for run " + id + ", which another process is working on.");
        }
        // A --for runs out even while all that is left is another process's.
        supervisor.timeForRound(Duration.ZERO);
    }

    /** Passes over the runs that need no work. */
    private void advance(Track track) {
        while (!track.isDone()) {
            Track.Step step = track.next();
            if (track.task != null && known.find(step)) {
                persistently(() -> known.revise(step));
            }
            Run run = step.run;
            boolean spent =
                    run != null && track.isOverBudget(run, services.room().bytes());
            if (run != null && spent && !run.isCompleted()) {
                track.end();
            } else if (spent || track.isSettled(step)) {
                track.pass(services.puzzles());
            } else {
                return;
            }
        }
        open.remove(track);
        tracksOfGroup.computeIfPresent(track.group, (group, count) -> count > 1 ? count - 1 : null);
    }

    /** Tries again when a server has been lost, and is back. */
    private static void persistently(Runnable work) {
        while (true) {
            try {
                work.run();
                return;
            } catch (RuntimeException e) {
                if (!Failures.isPassing(e)) {
                    throw e;
                }
            }
        }
    }
}
