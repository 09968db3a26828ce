package dev.benares.core.runs;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * a(n) = coefficients[0] × a(n − 1) + coefficients[1] × a(n − 2) + … + constant.
 *
 * @param from the size from which it holds
 */
public record Recurrence(List<BigInteger> coefficients, BigInteger constant, int from) {
    /** One of order L is fixed by 2L terms. Only those beyond that are evidence. */
    private static final int SPARE_TERMS = 5;

    /**
     * The shortest in whole numbers, by Berlekamp and Massey's method, kept free of fractions. Empty without terms to spare.
     *
     * @param first the size of the first term
     */
    public static Optional<Recurrence> fitting(List<BigInteger> sequence, int first) {
        BigInteger[] current = new BigInteger[sequence.size() + 1];
        Arrays.setAll(current, i -> i == 0 ? ONE : ZERO);
        BigInteger[] before = current;
        BigInteger missBefore = ONE;
        int length = 0;
        for (int n = 0, since = 1; n < sequence.size(); n++, since++) {
            BigInteger miss = sum(List.of(current).subList(0, length + 1), sequence, n);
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
        return length == 0 || sequence.size() < 2 * length + SPARE_TERMS || !current[0].equals(ONE)
                ? Optional.empty()
                : Optional.of(of(new ArrayList<>(List.of(current).subList(0, length + 1)), sequence, first));
    }

    private static BigInteger sum(List<BigInteger> factors, List<BigInteger> sequence, int n) {
        return IntStream.range(0, factors.size())
                .mapToObj(i -> factors.get(i).multiply(sequence.get(n - i)))
                .reduce(ZERO, BigInteger::add);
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

    /** The sum of {@code factors[i] × a(n − i)} is 0. If the factors add up to 0 too, a constant can take the place of one. */
    private static Recurrence of(List<BigInteger> factors, List<BigInteger> sequence, int first) {
        if (factors.stream().reduce(ZERO, BigInteger::add).signum() == 0) {
            IntStream.range(1, factors.size())
                    .forEach(i -> factors.set(i, factors.get(i).add(factors.get(i - 1))));
            factors.remove(factors.size() - 1);
        }
        int from = first + factors.size() - 1;
        while (factors.get(factors.size() - 1).signum() == 0) {
            factors.remove(factors.size() - 1);
        }
        return new Recurrence(
                factors.stream().skip(1).map(BigInteger::negate).toList(),
                sum(factors, sequence, sequence.size() - 1),
                from);
    }

    /** Its right side is in the form that {@code --predict} takes. */
    @Override
    public String toString() {
        String sum = IntStream.range(0, coefficients.size())
                        .mapToObj(i -> signed(coefficients.get(i), "*a(n-" + (i + 1) + ")")
                                .replace(" 1*", " "))
                        .collect(Collectors.joining())
                + signed(constant, "");
        return "a(n) =" + (sum.isEmpty() ? " 0" : sum.replaceFirst("^ \\+", ""));
    }

    private static String signed(BigInteger number, String times) {
        return number.signum() == 0 ? "" : (number.signum() > 0 ? " + " : " - ") + number.abs() + times;
    }
}
