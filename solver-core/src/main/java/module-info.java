/**
 * The Tower of Hanoi and the Chinese rings as a library, on the JDK alone. Begin at {@link dev.benares.solver.Solution}.
 *
 * <p>The exported package keeps working in every later version. All others are Benares's own, and may change.
 */
module dev.benares.solver {
    requires static org.jspecify;

    exports dev.benares.solver;
}
