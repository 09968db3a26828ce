package dev.benares.runner.batch.run;

import dev.benares.core.runs.Machine;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.StoreMode;
import dev.benares.runner.batch.WorkContext;
import dev.benares.runner.kind.Milestones;
import dev.benares.runner.kind.RunKind;
import dev.benares.runner.kind.Work;
import dev.benares.runner.plan.Allowance;
import dev.benares.runner.plan.AllowedRun;
import dev.benares.runner.store.AttemptId;
import dev.benares.runner.store.RowRoom;
import dev.benares.runner.time.BusyClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.util.function.SingletonSupplier;

/** An attempt that is under way: its share of the machine, its working time, and whether it may go on. */
public final class RunAttempt {
    private static final Machine HERE = Machine.here(cpuInfo());

    private final WorkContext context;
    private final Run run;
    private final Allowance allowance;
    private final AttemptId id;
    private final Work.Setting setting;
    private final Supplier<Work<?, ?>> work = SingletonSupplier.of(this::newWork);
    private final BusyClock clock = new BusyClock();
    private volatile boolean hasCommitted;
    private volatile boolean over;

    /** Begins an attempt at a run that this process holds. */
    public RunAttempt(WorkContext context, AllowedRun allowed) {
        this.context = context;
        this.run = allowed.run();
        this.allowance = allowed.allowance();
        Allowance.Share share = allowance.share();
        int threads = share == Allowance.Share.WHOLE_MACHINE && kind().sharing(run.plan()) != RunKind.Sharing.NONE
                ? allowance.threads()
                : 1;
        Machine machine = share == Allowance.Share.ALL_WORKERS ? HERE.withWorkers() : HERE;
        this.id = context.store().attempts().begin(run, machine, threads, allowance.checkpoint());
        this.setting = new Work.Setting(
                id,
                threads,
                context.services().room().bytes() / (share == Allowance.Share.ONE_THREAD ? allowance.threads() : 1),
                this::mustCutShort,
                context.services().clock(),
                clock,
                allowance.upTo().orElse(null),
                context.listener()::buildingTables);
    }

    private static String cpuInfo() {
        try {
            return Files.readString(Path.of("/proc/cpuinfo"));
        } catch (IOException e) {
            return "";
        }
    }

    public WorkContext context() {
        return context;
    }

    public AttemptId id() {
        return id;
    }

    public Allowance allowance() {
        return allowance;
    }

    /** It runs while a thread works or commits, and stands while all wait for the database. */
    public BusyClock clock() {
        return clock;
    }

    Work.Setting setting() {
        return setting;
    }

    RunKind kind() {
        return context.services().kindOf(run);
    }

    RunPlan plan() {
        return run.plan();
    }

    /** The run as it is stored now. */
    Run read() {
        return context.store().runs().get(id.run());
    }

    /** The count. It is made when it is first asked for, since it may need what the search has found. */
    public Work<?, ?> work() {
        return work.get();
    }

    private Work<?, ?> newWork() {
        Run now = read();
        if (run.plan().isSearching()
                && now.plan().store() == StoreMode.ROWS
                && context.supervisor().deadline().isEndless()) {
            RowRoom.check(
                    context.database().location(),
                    now.plan().length().subtract(now.effort().moves()));
        }
        return kind().work(context.store(), now, setting);
    }

    /** How long the next round should take. */
    public Duration roundTime() {
        Duration budget = Collections.max(List.of(budgetLeft(), Duration.ofMillis(1)));
        return context.supervisor().startClock().left(Collections.min(List.of(allowance.checkpoint(), budget)));
    }

    boolean hasTimeForTwoRounds() {
        Duration two = allowance.checkpoint().multipliedBy(2);
        return context.supervisor().deadline().left(two).equals(two)
                && budgetLeft().compareTo(two) > 0;
    }

    private Duration budgetLeft() {
        return allowance.timeLeftFor(run).minus(clock.elapsed());
    }

    boolean isOverBudget() {
        return allowance.budget().isPresent() && budgetLeft().isNegative();
    }

    /** Ends what is under way at its next block. */
    void cutShort() {
        over = true;
    }

    public boolean mustCutShort() {
        return over || context.supervisor().mustCutShort() || isOverBudget();
    }

    public void noteCommit() {
        hasCommitted = true;
    }

    /** Makes the last commit durable and known, and returns whether work may go on. Call it outside any transaction. */
    public synchronized boolean publish() {
        if (hasCommitted) {
            hasCommitted = false;
            // Read first, so that nothing is reported that the sync does not cover.
            Run now = read();
            new Milestones(context.store(), context.services().kinds(), now).record();
            context.database().sync();
            context.listener().checkpointed(now);
            context.supervisor().tidyIfDue();
            over |= now.state().proving() && !now.plan().extent().prove();
        }
        return context.supervisor().mayGoOn() && !mustCutShort();
    }
}
