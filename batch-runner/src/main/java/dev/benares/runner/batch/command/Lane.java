package dev.benares.runner.batch.command;

import static java.util.Objects.requireNonNull;

import dev.benares.core.runs.Run;
import dev.benares.runner.batch.WorkContext;
import dev.benares.runner.plan.AllowedRun;
import dev.benares.runner.plan.Assignment;
import dev.benares.runner.plan.Plan;
import dev.benares.runner.plan.RunOutcome;
import dev.benares.runner.plan.Scale;
import dev.benares.runner.store.Jobs;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thread's way through a job. It takes an assignment from the plan, begins it, and ends it in the transaction that stores the job's progress. */
final class Lane {
    private final WorkContext context;
    private final Workplace workplace;
    private final PlanTasklet planned;
    private final List<Run> wentWrong = new ArrayList<>();
    private @Nullable Assignment assignment;
    private List<AllowedRun> runs = List.of();
    private Jobs.@Nullable Progress unreported;

    Lane(WorkContext context, Workplace workplace, PlanTasklet planned) {
        this.context = context;
        this.workplace = workplace;
        this.planned = planned;
    }

    WorkContext context() {
        return context;
    }

    Plan plan() {
        return planned.plan();
    }

    Assignment assignment() {
        return requireNonNull(assignment);
    }

    /**
     * Takes and begins an assignment unless it has one, and gives the scale of its runs. Empty if none may begin now. One that turns out to
     * have nothing to do is ended here, and so costs no step. Call it outside any transaction.
     */
    Optional<Scale> next() {
        while (assignment == null && !context.supervisor().isOver() && !plan().isFinished()) {
            assignment = plan().take(workplace.places()).orElse(null);
            if (assignment == null) {
                break;
            }
            runs = begin();
            if (runs.isEmpty()) {
                end();
            }
        }
        return Optional.ofNullable(assignment).map(taken -> taken.choice().scale());
    }

    /** Those of its assignment that are to be worked on. */
    List<AllowedRun> runs() {
        return runs;
    }

    /** Queues and holds the assignment's runs, and returns those to work on. */
    private List<AllowedRun> begin() {
        Jobs jobs = context.store().jobs();
        List<AllowedRun> open = context.database().inTransaction(() -> {
            List<AllowedRun> begun = plan().begin(assignment());
            if (plan().isStudy()) {
                jobs.takeOn(
                        planned.job(), assignment().runs().stream().map(Run::id).toList());
            }
            jobs.save(planned.job(), plan().progress());
            return begun;
        });
        if (!open.isEmpty()) {
            context.supervisor().turnTo(open.get(0).run().id());
        } else if (assignment().outcomes().containsValue(RunOutcome.BUSY)) {
            // A --for runs out even while all that is left is another process's.
            context.supervisor().startClock();
            if (plan().beginsToWaitAt(assignment())) {
                long run = assignment().runs().get(0).id();
                context.listener().notice("Waiting for run " + run + ", which another process is working on.");
            }
        }
        return context.supervisor().mayGoOn() ? open : List.of();
    }

    /** Joins the transaction of a chunk, so that the job's counts are those of its committed runs. */
    void end() {
        context.database().atomically(() -> {
            context.database().takeTurn();
            plan().end(assignment());
            Jobs.Progress progress = plan().progress();
            context.store().jobs().save(planned.job(), progress);
            unreported = progress;
        });
        assignment().runs().stream()
                .filter(run -> run.isBad() && assignment().outcomes().get(run.id()) == RunOutcome.ENDED)
                .forEach(wentWrong::add);
        assignment = null;
    }

    /** Makes the last assignment durable, and only then known. Call it outside any transaction. */
    void report() {
        Jobs.Progress progress = unreported;
        if (progress != null) {
            unreported = null;
            context.database().sync();
            wentWrong.forEach(
                    run -> context.listener().wentWrong(context.store().events().latestOf(run.id())));
            wentWrong.clear();
            if (plan().isOfSeveral()) {
                context.listener().advanced(progress.done(), progress.left());
                context.supervisor().tidyIfDue();
            }
        }
    }
}
