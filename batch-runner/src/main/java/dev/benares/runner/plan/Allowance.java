package dev.benares.runner.plan;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;

/**
 * What work on a run may use, and how far it is to go. None of it changes a result.
 *
 * @param threads those of the machine that the work may use: all for this run, or one each for so many runs
 * @param budget its working time over all attempts. Where there is one, a run that outgrows its memory is over its budget too.
 * @param upTo how much of it is to be measured, if not all, as when an unfinished run is repaired
 */
public record Allowance(
        Share share, int threads, Duration checkpoint, Optional<Duration> budget, Aim aim, Optional<BigInteger> upTo) {
    /** The budget of a run that only its memory limits. */
    public static final Duration ENDLESS = Duration.ofSeconds(Integer.MAX_VALUE);

    /** How much of a machine, or of a cluster, a run has. */
    public enum Share {
        /** One thread, and that thread's part of the memory. */
        ONE_THREAD,
        WHOLE_MACHINE,
        /** It is cut into parts, which workers do. */
        ALL_WORKERS
    }

    /** Where the work ends. */
    public enum Aim {
        COUNT,
        /** At the proof, if the run asks for one. */
        PROOF
    }

    public static Allowance wholeMachine(int threads, Duration checkpoint) {
        return new Allowance(Share.WHOLE_MACHINE, threads, checkpoint, Optional.empty(), Aim.PROOF, Optional.empty());
    }

    public Allowance with(Share other) {
        return new Allowance(other, threads, checkpoint, budget, aim, upTo);
    }

    public Allowance with(Aim other) {
        return new Allowance(share, threads, checkpoint, budget, other, upTo);
    }

    public Allowance withThreads(int other) {
        return new Allowance(share, other, checkpoint, budget, aim, upTo);
    }

    public Allowance withBudget(Duration time) {
        return new Allowance(share, threads, checkpoint, Optional.of(time), aim, upTo);
    }

    public Allowance endingAt(BigInteger measured) {
        return new Allowance(share, threads, checkpoint, budget, aim, Optional.of(measured));
    }

    public Duration timeLeftFor(Run run) {
        return budget.orElse(ENDLESS).minus(run.effort().elapsed());
    }

    /** Whether a run, or its proof, has ended at a budget that is no smaller than this one, on a machine with so much memory. */
    public boolean isSpentBy(Run run, long memory) {
        Long allowed = run.effort().overMemory();
        return run.workStatus() == RunStatus.OVER_BUDGET
                && budget.isPresent()
                && (allowed == null ? timeLeftFor(run).compareTo(Duration.ZERO) <= 0 : allowed >= memory);
    }
}
