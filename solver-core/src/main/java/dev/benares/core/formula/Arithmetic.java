package dev.benares.core.formula;

import dev.benares.core.formula.NoResultException.Reason;
import dev.benares.core.formula.Real.Fraction;
import dev.benares.core.formula.Real.Surd;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Exact arithmetic on fractions and square roots, within a fixed allowance of work. Work is counted and not timed, so
 * what is too large on one machine is too large on all.
 */
final class Arithmetic {
    static final Real ZERO = Real.of(0);
    static final Real ONE = Real.of(1);

    /** A step is about one addition of small numbers. These take a tenth of a second or so. */
    private static final long MOST_STEPS = 2_000_000;

    private static final int MOST_BITS = 1 << 16;

    /** Each root may add a level of recursion. */
    private static final int MOST_ROOTS = 500;

    private final List<Real> radicands = new ArrayList<>();
    private long stepsLeft = MOST_STEPS;

    /** A number times 2^bits lies between these, for the number of bits that was asked for. */
    private record Bounds(BigInteger low, BigInteger high) {}

    void spend(long steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0) {
            throw NoResultException.tooLarge();
        }
    }

    Real add(Real x, Real y) {
        if (x.equals(ZERO) || y.equals(ZERO)) {
            return x.equals(ZERO) ? y : x;
        }
        if (x instanceof Fraction a && y instanceof Fraction b) {
            return fraction(times(a.top(), b.bottom()).add(times(b.top(), a.bottom())), times(a.bottom(), b.bottom()));
        }
        Surd a = inLastRoot(x, y);
        Surd b = inLastRoot(y, x);
        return surd(add(a.plain(), b.plain()), add(a.factor(), b.factor()), a.root());
    }

    Real subtract(Real x, Real y) {
        return add(x, negate(y));
    }

    Real negate(Real x) {
        return multiply(Real.of(-1), x);
    }

    Real multiply(Real x, Real y) {
        if (x.equals(ZERO) || y.equals(ZERO)) {
            return ZERO;
        }
        if (x instanceof Fraction a && y instanceof Fraction b) {
            return fraction(times(a.top(), b.top()), times(a.bottom(), b.bottom()));
        }
        Surd a = inLastRoot(x, y);
        Surd b = inLastRoot(y, x);
        Real ofRoots = multiply(multiply(a.factor(), b.factor()), radicands.get(a.root()));
        return surd(
                add(multiply(a.plain(), b.plain()), ofRoots),
                add(multiply(a.plain(), b.factor()), multiply(a.factor(), b.plain())),
                a.root());
    }

    Real divide(Real x, Real y) {
        if (sign(y) == 0) {
            throw new NoResultException(Reason.UNDEFINED, "divides by zero");
        }
        if (y instanceof Surd surd) {
            Real norm = norm(surd);
            // If the norm of a number other than 0 is 0, then its two parts are equal.
            return sign(norm) == 0
                    ? divide(x, add(surd.plain(), surd.plain()))
                    : divide(multiply(x, surd(surd.plain(), negate(surd.factor()), surd.root())), norm);
        }
        Fraction divisor = (Fraction) y;
        return multiply(x, fraction(/* top= */ divisor.bottom(), /* bottom= */ divisor.top()));
    }

    Real power(Real base, BigInteger exponent) {
        Real factor = exponent.signum() < 0 ? divide(ONE, base) : base;
        BigInteger times = exponent.abs();
        spend(times.bitLength());
        Real power = ONE;
        for (int bit = times.bitLength() - 1; bit >= 0; bit--) {
            power = multiply(power, power);
            power = times.testBit(bit) ? multiply(power, factor) : power;
        }
        return power;
    }

    Real sqrt(Real x) {
        if (sign(x) < 0) {
            throw new NoResultException(Reason.UNDEFINED, "takes the root of a negative number");
        } else if (sign(x) == 0) {
            return ZERO;
        }
        if (x instanceof Fraction fraction) {
            BigInteger product = times(fraction.top(), fraction.bottom());
            BigInteger root = wholeRoot(product);
            if (times(root, root).equals(product)) {
                return fraction(root, fraction.bottom());
            }
        }
        spend(radicands.size());
        if (!radicands.contains(x)) {
            radicands.add(x);
        }
        if (radicands.size() > MOST_ROOTS) {
            throw NoResultException.tooLarge();
        }
        return new Surd(ZERO, ONE, radicands.indexOf(x));
    }

    int sign(Real x) {
        if (!(x instanceof Surd surd)) {
            return ((Fraction) x).top().signum();
        }
        Bounds bounds = bounds(x, Long.SIZE);
        if (bounds.low().signum() == bounds.high().signum()) {
            return bounds.low().signum();
        }
        // Of two parts with opposite signs, the one with the larger square decides.
        int plain = sign(surd.plain());
        int factor = sign(surd.factor());
        return plain * factor < 0 ? plain * sign(norm(surd)) : Integer.signum(plain + factor);
    }

    int compare(Real x, Real y) {
        return sign(subtract(x, y));
    }

    BigInteger floor(Real x) {
        if (x instanceof Fraction fraction) {
            return floorDivide(fraction.top(), fraction.bottom());
        }
        for (int bits = Long.SIZE; true; bits *= 2) {
            Bounds bounds = bounds(x, bits);
            // Bounds that are less than 1 apart leave two candidates, and an exact comparison chooses.
            if (bounds.high().subtract(bounds.low()).bitLength() < bits) {
                BigInteger upper = bounds.high().shiftRight(bits);
                return compare(x, Real.of(upper)) < 0 ? upper.subtract(BigInteger.ONE) : upper;
            }
        }
    }

    BigInteger ceiling(Real x) {
        return floor(negate(x)).negate();
    }

    /** Empty if it is not whole. */
    Optional<BigInteger> whole(Real x) {
        BigInteger floor = floor(x);
        return x.equals(Real.of(floor)) || compare(x, Real.of(floor)) == 0 ? Optional.of(floor) : Optional.empty();
    }

    /** For a message about a number that is not whole: "7/2", or "about 1.414214". */
    String describe(Real x) {
        if (x instanceof Fraction fraction && fraction.bottom().bitLength() <= 20 && words(fraction.top()) <= 3) {
            return fraction.top() + "/" + fraction.bottom();
        }
        BigInteger millionths = floor(multiply(x, Real.of(1_000_000)));
        return "about " + new BigDecimal(millionths, 6, new MathContext(46));
    }

    /** The square of its plain part less the square of its other part, which is free of its last root. */
    private Real norm(Surd x) {
        return subtract(
                multiply(x.plain(), x.plain()), multiply(multiply(x.factor(), x.factor()), radicands.get(x.root())));
    }

    /** Writes x in terms of the last root that it or the other number holds. */
    private static Surd inLastRoot(Real x, Real other) {
        int root = Math.max(lastRoot(x), lastRoot(other));
        return lastRoot(x) == root ? (Surd) x : new Surd(x, ZERO, root);
    }

    private static int lastRoot(Real x) {
        return x instanceof Surd surd ? surd.root() : -1;
    }

    private Real surd(Real plain, Real factor, int root) {
        spend(10);
        return factor.equals(ZERO) ? plain : new Surd(plain, factor, root);
    }

    private Bounds bounds(Real x, int bits) {
        if (x instanceof Fraction fraction) {
            BigInteger low = floorDivide(fraction.top().shiftLeft(bits), fraction.bottom());
            return new Bounds(low, low.add(BigInteger.ONE));
        }
        Surd surd = (Surd) x;
        Bounds radicand = bounds(radicands.get(surd.root()), bits);
        BigInteger lowRoot = wholeRoot(radicand.low().max(BigInteger.ZERO).shiftLeft(bits));
        BigInteger highRoot = wholeRoot(radicand.high().shiftLeft(bits)).add(BigInteger.ONE);
        Bounds factor = bounds(surd.factor(), bits);
        BigInteger low = times(factor.low(), factor.low().signum() < 0 ? highRoot : lowRoot);
        BigInteger high = times(factor.high(), factor.high().signum() < 0 ? lowRoot : highRoot);
        Bounds plain = bounds(surd.plain(), bits);
        return new Bounds(
                plain.low().add(low.shiftRight(bits)),
                plain.high().add(high.shiftRight(bits)).add(BigInteger.ONE));
    }

    private Real fraction(BigInteger top, BigInteger bottom) {
        if (Math.max(top.bitLength(), bottom.bitLength()) > MOST_BITS) {
            throw NoResultException.tooLarge();
        } else if (bottom.equals(BigInteger.ONE)) {
            return Real.of(top);
        }
        spend(4 * words(top) * words(bottom));
        BigInteger common = top.gcd(bottom).multiply(BigInteger.valueOf(bottom.signum()));
        return new Fraction(top.divide(common), bottom.divide(common));
    }

    private BigInteger times(BigInteger x, BigInteger y) {
        spend(1 + words(x) * words(y) / 16);
        return x.multiply(y);
    }

    /** The divisor is positive. */
    private BigInteger floorDivide(BigInteger x, BigInteger divisor) {
        spend(1 + words(x) * words(divisor) / 4);
        return divisor.equals(BigInteger.ONE) ? x : x.subtract(x.mod(divisor)).divide(divisor);
    }

    private BigInteger wholeRoot(BigInteger x) {
        spend(150 + words(x) * words(x));
        return x.sqrt();
    }

    private static long words(BigInteger x) {
        return 1L + x.bitLength() / Long.SIZE;
    }
}
