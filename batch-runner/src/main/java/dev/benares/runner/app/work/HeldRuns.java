package dev.benares.runner.app.work;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import dev.benares.core.runs.SeriesKey;
import dev.benares.runner.app.Planner;
import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.batch.Hands;
import dev.benares.runner.batch.Services;
import dev.benares.runner.batch.Supervisor;
import dev.benares.runner.batch.Terms;
import dev.benares.runner.batch.ThreadHands;
import dev.benares.runner.batch.Visitor;
import dev.benares.runner.batch.WorkListener;
import dev.benares.runner.database.Hold;
import dev.benares.runner.kind.DivisibleWork;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.remote.Broker;
import dev.benares.runner.remote.RemoteRounds;
import dev.benares.runner.remote.WorkerHands;
import dev.benares.runner.store.RunBusyException;
import dev.benares.runner.store.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The runs that one command works on. Those that it is given it holds from the start; a study's are queued and held as their turns come. */
public final class HeldRuns implements AutoCloseable {
    /** Queuing so many takes long enough for a user to wonder. */
    private static final int MANY = 1000;

    private final Services services;
    private final Store store;
    private final WorkOptions options;
    private final WorkListener listener;
    private final @Nullable Broker broker;
    private final Visitor visitor;
    private final List<Run> given = new ArrayList<>();
    private final List<Track> tracks = new ArrayList<>();
    private final Map<Long, Hold> holds = new LinkedHashMap<>();
    private final Set<String> warmMethods = new HashSet<>();
    private final Findings findings;

    private KnownRuns known;
    private Comparator<Track> order = Track.OLDEST_FIRST;

    /**
     * The runs as they stand after the work.
     *
     * @param finished whether nothing is left to do
     * @param failed whether any failed, is wrong, or was halted for want of room
     * @param found whether a prediction of its user's has newly failed, in these runs or in others of their series
     */
    public record Result(List<Run> runs, boolean finished, boolean failed, boolean found) {}

    public HeldRuns(Services services, WorkOptions options, WorkListener listener) {
        this.listener = listener;
        this.services = services;
        this.store = services.store();
        this.options = options;
        // A broker that cannot be reached is refused before any run is queued.
        this.broker = options.broker() == null
                ? null
                : new Broker(options.broker(), store.database()::instance, listener::notice);
        this.visitor = new Visitor(services, null);
        this.known = new KnownRuns(services, new StudyWishes(List.of(), false));
        this.findings = new Findings(store);
    }

    /** Throws {@link RunBusyException} if a twin is being worked on; nothing is changed then. */
    public void takeOn(Planner planner) {
        if (planner.size() >= MANY) {
            listener.notice("Queuing " + Figures.count(planner.size(), "run") + ".");
        }
        order = Track.BREADTH_FIRST;
        store.database().atomically(() -> refuse(holdFree(planner.runs(store))));
    }

    /** Throws {@link RunBusyException} if another process is working on one of them. */
    public void takeOn(List<Run> wanted) {
        refuse(holdFree(wanted));
    }

    /** Gives its stored runs the predictions and proofs that it now asks for. */
    public void takeOn(StudyPlan study) {
        order = Track.BREADTH_FIRST;
        known = study.find(services);
        tracks.addAll(study.tracks);
        known.reviseAll(tracks);
    }

    /** Takes on those that are free, and returns why the others are not. Throws if there is then nothing to do. */
    public List<RunBusyException> takeOnFree(List<Run> wanted) {
        List<RunBusyException> busy = holdFree(wanted);
        refuse(holds.isEmpty() ? busy : List.of());
        return busy;
    }

    private static void refuse(List<RunBusyException> busy) {
        if (!busy.isEmpty()) {
            throw busy.get(0);
        }
    }

    private List<RunBusyException> holdFree(List<Run> wanted) {
        List<Long> unfinished =
                wanted.stream().filter(Run::needsWork).map(Run::id).toList();
        holds.putAll(unfinished.isEmpty() ? Map.of() : store.attempts().holdFree(unfinished));
        List<RunBusyException> busy = new ArrayList<>();
        Map<SeriesKey, Track> bySeries = new HashMap<>();
        for (Run run : wanted) {
            if (!run.needsWork() || holds.containsKey(run.id())) {
                given.add(run);
                Terms terms = new Terms(options.threads(), options.checkpoint(), null, false, true, false, false);
                bySeries.computeIfAbsent(SeriesKey.of(run.plan()), unused -> {
                            tracks.add(new Track(run.plan(), terms, null));
                            return tracks.get(tracks.size() - 1);
                        })
                        .steps
                        .add(new Track.Step(run.plan(), 0, run));
            } else {
                busy.add(new RunBusyException(run.id(), run.label()));
            }
        }

        return busy;
    }

    /** Works until all is done or a pause is due. */
    public Result work() {
        try (Supervisor supervisor = new Supervisor(services, Set.copyOf(holds.keySet()), options.limit(), listener)) {
            Dealer dealer = new Dealer(services, supervisor, known, tracks, order);
            if (!dealer.isFinished()) {
                try (Hands hands = broker == null
                        ? new ThreadHands(visitor, supervisor, options.threads())
                        : new WorkerHands(broker, store, supervisor)) {
                    dealer.deal(new Here(supervisor, hands));
                }
                supervisor.tidyUp();
            }
            List<Run> ended = judgedRuns();

            return new Result(
                    ended,
                    dealer.isFinished()
                            && ended.stream().noneMatch(run -> run.isOpen() && run.status() != RunStatus.QUEUED),
                    supervisor.isHalted()
                            || dealer.hasHalted()
                            || ended.stream().anyMatch(run -> run.isBad() && !run.isFinding()),
                    findings.tellOfNew(tracks, ended, listener::notice));
        }
    }

    /** Under a prediction, a run's ruling may have changed since it was last read, with another term of its series. */
    private List<Run> judgedRuns() {
        List<Run> runs = runs();
        return runs.stream().allMatch(run -> run.ruling().guess() == null)
                ? runs
                : store.runs().withIds(runs.stream().map(Run::id).toList());
    }

    /** The runs that were taken on, as they were last read. */
    public List<Run> runs() {
        Map<Long, Run> latest = new LinkedHashMap<>();
        given.forEach(run -> latest.put(run.id(), run));
        tracks.stream()
                .flatMap(track -> track.steps.stream())
                .flatMap(step -> Stream.ofNullable(step.run))
                .forEach(run -> latest.merge(
                        run.id(),
                        run,
                        (one, other) -> one.effort().attempts() > other.effort().attempts() ? one : other));
        return List.copyOf(latest.values());
    }

    /** This command's places of work. */
    private final class Here implements Dealer.Places {
        private final Supervisor supervisor;
        private final Hands hands;

        Here(Supervisor supervisor, Hands hands) {
            this.supervisor = supervisor;
            this.hands = hands;
        }

        @Override
        public Hands hands() {
            return hands;
        }

        @Override
        public boolean areRemote() {
            return broker != null;
        }

        @Override
        public @Nullable Hold release(long run) {
            return holds.remove(run);
        }

        @Override
        public Visitor.Outcome alone(Run run, Terms terms) {
            Broker workers = broker;
            if (workers != null) {
                return visitor.visit(
                        run.id(),
                        release(run.id()),
                        terms.with(1, true, false),
                        supervisor,
                        (job, work) -> new RemoteRounds(
                                job, (DivisibleWork<?, ?>) work, supervisor, workers, terms.checkpoint()));
            }
            boolean compared = given.size() != 1
                    && Run.isTelling(run.plan().length(), 0)
                    && !run.plan().isComposed();
            if (compared && warmMethods.add(run.plan().method())) {
                services.kinds()
                        .as(OneSolution.class, run)
                        .ifPresent(kind -> kind.warmUp(run, services.pause()::isRequested));
            }
            return visitor.visit(run.id(), release(run.id()), terms, supervisor, null);
        }
    }

    @Override
    public void close() {
        holds.values().forEach(Hold::close);
        holds.clear();
        services.kinds().ofOneSolution().forEach(OneSolution::rest);
        if (broker != null) {
            broker.close();
        }
    }
}
