package dev.benares.core.formula;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/**
 * All that a formula says.
 *
 * @param firstTerms the counts that it gives outright, by size. No rule covers those sizes.
 */
record Line(Map<Integer, BigInteger> firstTerms, List<Rule> rules) {
    static final int LARGEST_SIZE = 64;

    /**
     * The right side of an equation.
     *
     * @param nBySize the sizes that it covers, each with what n then is: for a(n+1) = …, one less than the size
     */
    record Rule(Expression value, Map<Integer, Integer> nBySize) {}
}
