package dev.benares.runner.batch.command;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.memory.OutOfRoomException;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.SeriesKey;
import dev.benares.runner.batch.WorkContext;
import dev.benares.runner.kind.BriefWork;
import dev.benares.runner.kind.OneSolution;
import dev.benares.runner.plan.Allowance;
import dev.benares.runner.plan.AllowedRun;
import dev.benares.runner.plan.RunOutcome;
import dev.benares.runner.plan.Scale;
import dev.benares.runner.time.Stopwatch;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.core.listener.ChunkListener;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.infrastructure.item.ItemProcessor;

/**
 * Searches, solves and proves a run in memory. It filters out one that outlasts its brief try; and those that it leaves for a later chunk,
 * since their series has met a large run or a fault, or the chunk has had its checkpoint interval.
 */
public final class SmallRunProcessor
        implements ItemProcessor<AllowedRun, SmallRun>, ChunkListener<AllowedRun, SmallRun> {
    private final WorkContext context;
    private final BiConsumer<Long, RunOutcome> outcomes;
    private final Set<SeriesKey> passedOver = new HashSet<>();
    private @Nullable Stopwatch sinceFirst;

    public SmallRunProcessor(WorkContext context, BiConsumer<Long, RunOutcome> outcomes) {
        this.context = context;
        this.outcomes = outcomes;
    }

    @Override
    public void beforeChunk(Chunk<AllowedRun> chunk) {
        passedOver.clear();
        sinceFirst = null;
    }

    @Override
    public @Nullable SmallRun process(AllowedRun allowed) {
        SeriesKey series = SeriesKey.of(allowed.run().plan());
        if (passedOver.contains(series)
                || context.supervisor().isOver()
                || (sinceFirst != null && sinceFirst.exceeds(allowed.allowance().checkpoint()))) {
            return null;
        }
        Stopwatch watch = new Stopwatch();
        sinceFirst = requireNonNullElse(sinceFirst, watch);
        try {
            Optional<BriefWork> work = tryBriefly(allowed.run(), allowed.allowance(), watch);
            if (work.isPresent()) {
                context.supervisor().startClock();
                return new SmallRun(allowed, work.get(), watch.elapsed());
            }
            passedOver.add(series);
            outcomes.accept(allowed.run().id(), RunOutcome.TOO_LARGE);
            return null;
        } catch (RuntimeException fault) {
            // The writer stores it as the run's failure. A second try might pass, and a referee's objection must never
            // vanish.
            passedOver.add(series);
            return SmallRun.failed(allowed, fault, watch.elapsed());
        }
    }

    private Optional<BriefWork> tryBriefly(Run run, Allowance allowance, Stopwatch watch) {
        Duration most = context.supervisor()
                .deadline()
                .left(Collections.min(List.of(Scale.BRIEF_TRY, allowance.timeLeftFor(run))));
        boolean prove =
                allowance.aim() == Allowance.Aim.PROOF && run.plan().extent().prove() && !run.isProved();
        try {
            return context.services()
                    .kinds()
                    .as(OneSolution.class, run)
                    .flatMap(kind -> kind.briefly(
                            context.store(),
                            run,
                            prove,
                            () -> watch.exceeds(most) || context.supervisor().mustCutShort()));
        } catch (OutOfRoomException e) {
            return Optional.empty();
        }
    }
}
