package dev.benares.core.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.core.moves.BadInputException;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OwnFormulaTest {
    /** 2^n - 1, measured from size 1 on. */
    private static final Map<Integer, BigInteger> TOWER = IntStream.rangeClosed(1, 64)
            .boxed()
            .collect(Collectors.toMap(n -> n, n -> BigInteger.TWO.pow(n).subtract(BigInteger.ONE)));

    /** A count, "-" for no value, or why there is no count. */
    private static String shown(Outcome outcome) {
        return outcome instanceof Outcome.Count count
                ? count.value().toString()
                : outcome instanceof Outcome.NoCount noCount ? noCount.why() : "-";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (1/2)*(3^n-1)                                  | 121
            -2^2 + 2^3^2                                   | 508
            2**N − 1                                       | 31
            A(N) = 2A(N-1)+1                               | 31
            na(n-1)                                        | 75
            n(n+1)/2                                       | 15
            2^n(n+1)                                       | 192
            2^n*(1-2^-n)                                   | 31
            -7%2 + 7%-2 + 2*7%4                            | 2
            (-1)^(10^30+1) + 0^0                           | 0
            floor(-7/2)                                    | -4
            ceiling(-7/2) + ceil(1/3)                      | -2
            round(5/2) + 10round(-5/2)                     | -17
            abs(2-n) + min(n, 9, 4) + max(n, 1/2)          | 12
            binomial(n, 2) + C(n, 6) + binomial(n, -1)     | 10
            binomial(-2, 3) + 8binomial(1/2, 2)            | -5
            binomial(10^30, 10^30 - 1)/10^29               | 10
            2*a(n-1) + n mod 2                             | 31
            2*a(n-1) + (n+1) mod 2                         | 30
            2^n mod 7 + 10                                 | 14
            3*n mod 4                                      | 3
            Sum_{k=1..n} binomial(n,k)                     | 31
            Sum_{k=0..n} binomial(n,k)2^k                  | 243
            Sum_{k=0..n} 2^k - 1                           | 62
            Sum_{k=1/2..n/2} k + Sum_{k=n..1} k            | 3
            Sum_{i = 1..n} Sum_{j = 1..i} i*j              | 140
            Sum_{k=1..2} Sum_{k=1..k} k*k                  | 6
            n + Sum_{k=1..n-1} a(k)                        | 31
            Min_{k=1..n-1} (2a(k) + 2^(n-k) - 1)           | 13
            2^(n/2)*sqrt(2)                                | 8
            sqrt(3+2sqrt(2)) - sqrt(2)                     | 1
            (sqrt(12)+2sqrt(3))/sqrt(3)                    | 4
            sqrt(48)/(sqrt(12)+2sqrt(3))                   | 1
            floor(100/(1+sqrt(2)+sqrt(3)))                 | 24
            floor(100sqrt(n+sqrt(n)))                      | 268
            ceiling(sqrt(10^60+1)) - floor(sqrt(10^60-1))  | 2
            whole(10/n)                                    | 2
            10^40 - 1                                      | 9999999999999999999999999999999999999999
            whole(n/2)                                     | -
            a(n-5)                                         | -
            a(n/2)                                         | -
            a(5)                                           | -
            1/(n-5)                                        | -
            1/(sqrt(12)-2sqrt(3))                          | -
            n mod 0                                        | -
            0^-1                                           | -
            sqrt(4-n)                                      | -
            binomial(-1, -1)                               | -
            Max_{k=n..1} k                                 | -
            (n+2)/2                                        | is 7/2, which is not whole
            -sqrt(2)                                       | is about -1.414214, which is not whole
            2^(n/3)                                        | has an exponent of 5/3, which is neither whole nor a half
            a(n) = 2n = n + 4                              | is both 9 and 10
            -10^40                                         | has over 40 digits
            9^9^9^9                                        | is too large to work out
            """)
    void isWorkedOutExactlyAtSizeFive(String formula, String expected) {
        assertThat(shown(OwnFormula.parse(formula).at(5, TOWER))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a(n) = 2^n - 1.                                               | 0 1 3 7 15
            a(n) = 2*a(n-1) + 1                                           | - - 3 7 15
            a(n) = 2*a(n-1) + 1 for n > 2.                                | - - - 7 15
            a(n) = 2*a(n-1) + 1, a(0) = 0.                                | 0 1 3 7 15
            a(n) = 2*a(n-1) + 1, a(1) = 9.                                | - 9 3 7 15
            a(n) = 2*a(n-1) + 1, n >= 3.                                  | - - - 7 15
            a(n) = 2*a(n-1) + 1 (n ≥ 3).                                  | - - - 7 15
            a(n) = 2*a(n-1) + 1, (for n > 2), with a(0) = 0               | 0 - - 7 15
            a(n) = 3a(n-1) - 2a(n-2) with a(0)=0, a(1)=1                  | 0 1 3 7 15
            a(n) = n for all n >= 3 and a(0) = 5 and a(1) = 6             | 5 6 - 3 4
            a(n) = n, where a(0) = 5, for 1 < n <= 3                      | 5 - 2 3 -
            a(n) = n for n != 2 and n > 0                                 | - 1 - 3 4
            a(n) = n for all n.                                           | 0 1 2 3 4
            a(0)=7, a(2)=8; thereafter a(n) = n.                          | 7 - 8 3 4
            a(1)=a(2)=1, a(n) = n thereafter                              | - 1 1 3 4
            a(0) = 4; for n >= 2, a(n) = n.                               | 4 - 2 3 4
            For n > 1 a(n) = n                                            | - - 2 3 4
            For n>1: a(n) = n                                             | - - 2 3 4
            a(1) = 1, a(3) = 2^3                                          | - 1 - 8 -
            a(n) = a(n-2) + 1, a(-1) = 4                                  | - 5 - 2 4
            a(n+1) = 2*a(n) + 1, a(0) = 0.                                | 0 1 3 7 15
            a(n+2) = 10n for n > 0                                        | - - - 10 20
            a(n-1) = n                                                    | 1 2 3 4 5
            a(2n) = 10n, a(2n+1) = a(2n) + 2                              | 0 - 10 5 20
            a(n) = 1 for even n; a(n) = 2, for odd n > 1.                 | 1 - 1 2 1
            For n odd, a(n) = 1; for n even, a(n) = 2                     | 2 1 2 1 2
            a(n) = 1 if n mod 3 = 0, otherwise a(n) = 2                   | 1 2 2 1 2
            a(n) = 1 if n is odd and n otherwise                          | 0 1 2 1 4
            a(n) = 2^n - 1 = 2a(n-1) + 1; a(n) = Sum_{k=1..n} 2^(k-1)     | 0 1 3 7 15
            a(n) = 2^n - 1. - _Édouard de Nemo_, Feb 29 2004              | 0 1 3 7 15
            a(n) = 2^n - 1 - _A. N. Other_                                | 0 1 3 7 15
            a(n) = 2^n - 1, n > 0. - Ann Other, Feb 29 2004               | - 1 3 7 15
            a(n) = 2^n - 1. [From _Ann Other_, Feb 29 2004]               | 0 1 3 7 15
            a(n) = n for n>2. [corrected by _Ann Other_, Feb 29 2004]     | - - - 3 4
            Conjecture: for n >= 2, a(n) = n. - _Ann Other_, Feb 29 2004  | - - 2 3 4
            a(n) = 3a(n-1) - 2a(n-2) (with a(0)=0, a(1)=1).               | 0 1 3 7 15
            a(n) = n, n >= 1. a(0)=9.                                     | 9 1 2 3 4
            a(n) = 3^n, a(3) = 7                                          | 1 3 9 7 81
            a(n) = 3^n, a(5) = 31                                         | 1 3 9 27 81
            a(n) = 3^n for n > 0, a(3) = 7                                | - 3 9 7 81
            a(n) = 2a(n-1), a(3) = 7                                      | - - - 7 14
            a(n) = 2^n - 1 = 2a(n-1) + 1, a(3) = 7                        | 0 1 3 7 15
            a(n) = a(n-1) if n is odd, otherwise 9, a(4) = 5              | 9 - 9 - 5
            a(1) = 7; thereafter a(n) = n, a(4) = 9                       | - 7 2 3 9
            a(n) = n for n < 2, a(2) = 7, thereafter a(n) = 9 for n > 2   | 0 1 7 9 9
            a(n) = (2^(n+1)-2)/3 (n even), (2^(n+1)-1)/3 (n odd)          | 0 1 2 5 10
            a(n) = 2^n - 1 (n odd)                                        | - 1 - 7 -
            a(n) = n (n is even); a(n) = 9 (otherwise).                   | 0 9 2 9 4
            a(n) = n (odd n)                                              | - 1 - 3 -
            a(n) = n (when n is odd)                                      | - 1 - 3 -
            a(n) = n (n even, n > 0)                                      | - - 2 - 4
            a(n) = n (n > 0 and even n)                                   | - - 2 - 4
            a(n) = n (n mod 3 = 1)                                        | - 1 - - 4
            a(n) = n (1 < n < 4)                                          | - - 2 3 -
            a(n) = 2(Sum_{k=1..n} k) (a(0) = 9)                           | 9 2 6 12 20
            a(n) = 2^n - 1. (End)                                         | 0 1 3 7 15
            """)
    void readsALineAsTheOeisWritesIt(String line, String atSizesZeroToFour) {
        OwnFormula formula = OwnFormula.parse(line);
        assertThat(IntStream.rangeClosed(0, 4).mapToObj(size -> shown(formula.at(size, TOWER))))
                .containsExactly(atSizesZeroToFour.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ""                                       | ends too soon           | in n
            2^                                       | ends too soon           | in n
            (n                                       | ends too soon           | in n
            n)                                       | ')' is out of place     | in n
            n n                                      | 'n' is out of place     | in n
            1 023                                    | '023' is out of place   | in n
            n!                                       | '!' is out of place     | in n
            [n/2]                                    | '[' is out of place     | floor
            2^m                                      | word 'm' is not known   | in n
            2*Fibonacci(n)                           | word 'Fibonacci' is not | in n
            a(n) = 2A001045(n) - 1.                  | word 'A001045' is not   | in n
            a(n) = 2^n and so on                     | word 'so' is not        | in n
            Product_{k=1..n} k                       | word 'Product_' is not  | in n
            1.5n                                     | '1.5' is not            | 3/2
            1e3                                      | '1e3' is not            | 10^6
            1/2n                                     | two ways                | brackets
            2^2n                                     | two ways                | brackets
            -2^2n                                    | two ways                | brackets
            n%2(n+1)                                 | two ways                | brackets
            1/2 Sum_{k=1..n} k                       | two ways                | brackets
            n + 1 mod 2                              | 'mod'                   | brackets
            a(n-1) + a(n-2) mod 10                   | 'mod'                   | brackets
            n mod 2*n                                | 'mod'                   | brackets
            Sum_{k=1..n} k mod 2                     | 'mod'                   | brackets
            Sum_{k=1..n} 2^k + k                     | 'k' stands outside      | brackets
            Sum_{k>=1} k                             | '>=' is out of place    | Sum_{k=1..n}
            Sum_{n=1..9} n                           | 'n' is out of place     | other than n
            sum(k=1..n, k)                           | 'sum' lacks its range   | Sum_{k=1..n}
            min{2a(k) + 2^(n-k) - 1; k < n}          | '{' is out of place     | min_{k=0..n-1}
            C(n)                                     | ')' is out of place     | C(x, y)
            floor(n, 2)                              | ',' is out of place     | floor(x)
            a(n)                                     | not of a smaller size   | earlier terms
            a(n) = a(n-1) + a(n+1)                   | not of a smaller size   | earlier terms
            a(n+1) = a(n+1) - 1                      | not of a smaller size   | earlier terms
            Sum_{k=2..n} a(k)                        | not of a smaller size   | earlier terms
            a(n) + a(n-1) = 2^n                      | not a single term       | a(n) =
            a(9-n) = n                               | does not rise           | a(n) =
            n > 1                                    | does not say            | in n
            1,023                                    | lacks a left side       | without commas
            a(0) = 0, 1, 3                           | lacks a left side       | a(1) = 1
            a(1) = n                                 | not a plain number      | a(1) =
            a(2) = a(1) + 1                          | a first term            | only on the right
            a(n) = n, a(0) = 1/2                     | needs a whole number    | a(1) = 1
            a(n) = n, a(0) = 1, a(0) = 2             | a(0) two values         | Keep one
            a(n) = n for n                           | ends too soon           | for n > 1
            a(n) = n for n == 1 mod 2                | congruence              | n mod 2 = 1
            a(n) = n (n > 1                          | ends too soon           | in n
            a(n) = n. - _Ann Other_, for n > 1       | 'for n > 1' stands in   | before the signature
            a(n) = 2^n (n odd) + 1                   | '+' is out of place     | in n
            a(n) = 2^n*(n odd)                       | 'odd' is out of place   | in n
            2^n [From 3 on]                          | '[From 3 on]' stands in | before the signature
            2^n [corrected by adding 1]              | after its signature     | leave out remarks
            2^n [corrected by X, for odd n]          | after its signature     | before the signature
            a(n) = n for n prime                     | word 'prime'            | for n > 1
            a(n) = n for n = 1, 2                    | which of its formulas   | its own condition
            a(n) = n if a(n-1) > 3                   | a condition             | only on the right
            a(2n) = n, a(2n+1) = 1 for n > 0         | which of its formulas   | its own condition
            """)
    void refusesWithTheCauseAndARemedy(String text, String cause, String remedy) {
        assertThatThrownBy(() -> OwnFormula.parse(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("'" + text + "'", cause, remedy);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                " [corrected by X]",
                " [From _Ann Other_, Feb 29 2004]",
                " - _Ann Other_",
                ". - _Ann Other_, Feb 29 2004",
                ". - _Ann Other_ and _Jo O'Neil-Smith, Jr._, Feb 29 2004.",
                ". - _Ann Other_, Feb 29 2004, corrected by _A. N. Editor_, Mar 01 2005",
                ". - _Ann Other_, Feb 29 2004 [Corrected by _A. N. Editor_, Mar 01 2005] (End)",
                ". - Ann van der Other",
                ". - A. N. Other (ann(AT)example.org), Feb 29 2004",
                ". (End)"
            })
    void passesOverASignatureButNothingAfterIt(String signature) {
        assertThat(shown(OwnFormula.parse("2^n - 1" + signature).at(5, TOWER))).isEqualTo("31");
        for (String more : List.of(
                " + 5",
                " - 5",
                " - n",
                "/2",
                " 5",
                ", for even n",
                " (n odd)",
                ", For Even N",
                " mod 7",
                ", doubled")) {
            assertThatThrownBy(() -> OwnFormula.parse("2^n - 1" + signature + more), signature + more)
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("in or after its signature");
        }
    }

    @Test
    void refusesWhatIsTooLongOrTooDeep() {
        assertThatThrownBy(() -> OwnFormula.parse("n+".repeat(1250) + "n")).hasMessageContaining("too long");
        assertThatThrownBy(() -> OwnFormula.parse("(".repeat(1000) + "n" + ")".repeat(1000)))
                .hasMessageContaining("nested too deeply");
        assertThat(shown(OwnFormula.parse("n+".repeat(1249) + "n").at(2, TOWER)))
                .isEqualTo("2500");
        assertThat(shown(OwnFormula.parse("(".repeat(599) + "n" + ")".repeat(599))
                        .at(2, TOWER)))
                .isEqualTo("2");
    }

    /** The closed form counts the moves of the cyclic tower, where each is twice the sum of the two before, plus 3. */
    @Test
    void squareRootsAreExactAtEverySize() {
        OwnFormula closed = OwnFormula.parse("((1+sqrt(3))^(n+2)-(1-sqrt(3))^(n+2))/(4*sqrt(3))-1");
        OwnFormula rounded = OwnFormula.parse("round((1+sqrt(3))^(n+2)/sqrt(48)) - 1");
        BigInteger count = BigInteger.ZERO;
        BigInteger next = BigInteger.TWO;
        for (int n = 0; n <= 64; n++) {
            assertThat(closed.at(n, Map.of())).isEqualTo(new Outcome.Count(count));
            assertThat(rounded.at(n, Map.of())).isEqualTo(new Outcome.Count(count));
            assertThat(shown(OwnFormula.parse("floor(sqrt(n^2))").at(n, Map.of())))
                    .isEqualTo("" + n);
            BigInteger after = count.add(next).shiftLeft(1).add(BigInteger.valueOf(3));
            count = next;
            next = after;
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            floor(Sum_{k=1..n} sqrt(k))                                  | 345
            Sum_{i=0..n} Sum_{j=0..i} binomial(i,j)                      | 36893488147419103231
            Sum_{i=1..n} Sum_{j=1..i} Sum_{k=1..j} 1                     | 45760
            Sum_{k=0..n} (((1+sqrt(5))/2)^k - ((1-sqrt(5))/2)^k)/sqrt(5) | 27777890035287
            """)
    void hasRoomForSumsAtTheLargestSize(String formula, String expected) {
        assertThat(shown(OwnFormula.parse(formula).at(64, Map.of()))).isEqualTo(expected);
    }

    @ParameterizedTest
    @Timeout(60)
    @ValueSource(
            strings = {
                "Sum_{k=1..2^n} 0",
                "Sum_{i=1..n^2} Sum_{j=1..n^2} Sum_{k=1..n^2} 0",
                "Sum_{k=1..n^3} 1/k",
                "Sum_{k=1..n^3} (3^40000 mod k)",
                "Sum_{k=1..n^3} sqrt(k)",
                "binomial(2^n, 2^(n-1))",
                "(Sum_{k=1..n} sqrt(k))^n",
                "1/(Sum_{k=1..n} sqrt(k))",
                "(1+sqrt(2))^(2^n)"
            })
    void givesUpOnWhatWouldTakeLong(String formula) {
        assertThat(shown(OwnFormula.parse(formula).at(64, Map.of()))).isEqualTo("is too large to work out");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2a(n-1)                | true
            Sum_{k=1..n-1} a(k)    | true
            a(n) = 2^n, a(0) = 0   | false
            max(n, abs(n))         | false
            """)
    void knowsWhetherItUsesEarlierTerms(String formula, boolean expected) {
        assertThat(OwnFormula.parse(formula).usesEarlierTerms()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n/2                  | 2 3    | false | at size 3 it is 3/2, which is not whole. Round it with floor(…)
            n/2                  | 2      | true  | at size 3 it is 3/2
            2^(n-1)              | 0 1    | false | a condition such as
            2a(n-1) + n/2        | 2 3    | false | at size 3 it is not whole, whatever the earlier terms are
            10^n                 | 39 40  | true  | at size 40 it has over 40 digits
            a(n-1) + 9^9^9       | 1 2    | false | too large to work out
            a(n) = n = 2n        | 0 1    | false | at size 1 it is both 1 and 2
            5*a(n-1)+99          | 4 8 12 | false | no value at any of the sizes [4, 8, 12]
            a(n-1) + a(n-2)      | 4 5    | false | At size 5 it needs a(3). a(n-1) needs the size before
            a(n-1)/0             | 4 5    | false | divides by zero
            n for n > 5          | 4 5    | false | At size 5 it does not apply
            """)
    void refusesBeforeAnyWork(String formula, String listed, boolean open, String message) {
        assertThatThrownBy(() -> check(formula, listed, open))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            n/2                      | 2 4 | false
            n/2 for even n           | 1   | true
            2^(n-1) for n > 0        | 0 1 | false
            10^n                     | 39  | true
            Sum_{k=1..2^n} 1         | 1   | true
            a(n-1)/2 + 1/2           | 1 2 | false
            2(a(n-1) + 1/2)          | 1 2 | false
            1/a(n-1)                 | 1 2 | false
            a(n-9)                   | 1   | true
            a(ceiling(n/2))          | 1 2 | false
            2a(n-1) + 1, a(0) = 0    | 1   | false
            """)
    void letsThroughWhatMayBeACount(String formula, String listed, boolean open) {
        assertThatCode(() -> check(formula, listed, open)).doesNotThrowAnyException();
    }

    private static void check(String formula, String sizes, boolean open) {
        SortedSet<Integer> listed = new TreeSet<>();
        for (String size : sizes.split(" ", -1)) {
            listed.add(Integer.valueOf(size));
        }
        SortedSet<Integer> later = IntStream.rangeClosed(listed.last() + 1, open ? 64 : 0)
                .boxed()
                .collect(Collectors.toCollection(TreeSet::new));
        OwnFormula.parse(formula).refuseUnusable(listed, later);
    }
}
