package dev.benares.runner.store;

import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.time.Duration;

/** What a commit really added: work that was there already counts for nothing. */
public record Gain(BigInteger units, Duration cpu) {
    public static final Gain NONE = new Gain(ZERO, Duration.ZERO);

    public Gain plus(BigInteger moreUnits, Duration moreCpu) {
        return new Gain(units.add(moreUnits), cpu.plus(moreCpu));
    }
}
