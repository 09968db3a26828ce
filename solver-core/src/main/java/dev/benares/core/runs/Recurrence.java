package dev.benares.core.runs;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A linear recurrence in whole numbers: the sum of {@code factors[i] × a(n − i)} is 0.
 *
 * @param terms how many terms come before the first that it holds for
 */
public record Recurrence(List<BigInteger> factors, int terms) {
    /** One of order L is fixed by 2L terms. Only those beyond that are evidence. */
    private static final int SPARE_TERMS = 5;

    /** The shortest, by Berlekamp and Massey's method, kept free of fractions. Empty without terms to spare. */
    public static Optional<Recurrence> fitting(List<BigInteger> sequence) {
        BigInteger[] current = new BigInteger[sequence.size() + 1];
        Arrays.setAll(current, i -> i == 0 ? ONE : ZERO);
        BigInteger[] before = current;
        BigInteger missBefore = ONE;
        int length = 0;
        for (int n = 0, since = 1; n < sequence.size(); n++, since++) {
            BigInteger miss = ZERO;
            for (int i = 0; i <= length; i++) {
                miss = miss.add(current[i].multiply(sequence.get(n - i)));
            }
            if (miss.signum() != 0) {
                BigInteger[] next = corrected(current, missBefore, before, miss, since);
                if (2 * length <= n) {
                    before = current;
                    missBefore = miss;
                    length = n + 1 - length;
                    since = 0;
                }
                current = next;
            }
        }
        return length == 0 || sequence.size() < 2 * length + SPARE_TERMS
                ? Optional.empty()
                : Optional.of(new Recurrence(List.of(current).subList(0, length + 1), length));
    }

    private static BigInteger[] corrected(
            BigInteger[] current, BigInteger missBefore, BigInteger[] before, BigInteger miss, int shift) {
        BigInteger[] next = new BigInteger[current.length];
        Arrays.setAll(
                next,
                i -> current[i].multiply(missBefore).subtract(i < shift ? ZERO : before[i - shift].multiply(miss)));
        BigInteger common =
                Arrays.stream(next).reduce(ZERO, BigInteger::gcd).multiply(BigInteger.valueOf(next[0].signum()));
        return Arrays.stream(next).map(factor -> factor.divide(common)).toArray(BigInteger[]::new);
    }

    /** In the form that {@code --predict} takes, where the first factor is 1. */
    @Override
    public String toString() {
        String sum = IntStream.range(1, factors.size())
                .filter(i -> factors.get(i).signum() != 0)
                .mapToObj(i -> (factors.get(i).signum() < 0 ? " + " : " - ")
                        + times(factors.get(i).abs()) + "a(n-" + i + ")")
                .collect(Collectors.joining());
        return times(factors.get(0)) + "a(n) =" + (sum.isEmpty() ? " 0" : sum.replaceFirst("^ \\+", ""));
    }

    private static String times(BigInteger factor) {
        return factor.equals(ONE) ? "" : factor + "*";
    }
}
