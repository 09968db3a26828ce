package dev.benares.runner.kind.moves;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Stretch;
import dev.benares.core.moves.Tallies;
import dev.benares.core.proof.Proof;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Prediction;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.search.SolutionSearch;
import dev.benares.runner.kind.Check;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Works out what Benares itself expects of one run of moves, and checks the whole against that.
 *
 * @param found the solution that the run's search found; empty while it searches, and where the solution is built in
 */
record MovesCheck(Store store, Run run, Optional<SolutionSearch.Found> found, Supplier<Puzzle> solved) {
    /** A window's count is its user's choice. Only its ends can be held to anything. */
    Prediction predict() {
        RunPlan plan = run.plan();
        Basis ground =
                MovesKind.isUnreachable(found) ? Basis.UNSOLVABLE : MovesKind.basisOf(plan.puzzle(), plan.whole());
        if (plan.puzzle().isSearched() && found.isEmpty()) {
            return new Prediction(requireNonNullElse(plan.extent().asked(), BigInteger.ZERO), ground, null);
        }
        MoveRange all = solved.get().allMoves();
        BigInteger asked = plan.puzzle().isSearched()
                ? requireNonNullElse(plan.extent().asked(), all.count())
                : plan.length().max(run.effort().moves());
        return new Prediction(
                plan.whole()
                        ? all.count()
                        : new MoveRange(plan.first(), asked).intersection(all).count(),
                ground);
    }

    Check check() {
        return check(new MoveTables(store).done(run.id()));
    }

    /** Each chunk was held to the formula as it was made, so all that is left to compare is the whole. */
    Check check(Stretch done) {
        if (run.plan().isSearching()
                || done.range().count().compareTo(MoveTables.rangeOf(run).count()) < 0) {
            return Check.UNFINISHED;
        }
        Proof proof = run.effort().search().proof();
        boolean unreachable = MovesKind.isUnreachable(found);
        if (proof != null
                && !Objects.equals(
                        proof.bound(), unreachable ? null : done.range().count())) {
            throw new MismatchException("The solution has " + done.range().count() + " moves, and the proof is of "
                    + Objects.toString(proof.bound(), "none") + ".");
        }
        if (run.plan().whole() && !unreachable) {
            checkWhole(done, solved.get());
        }
        return Check.PASSED;
    }

    private static void checkWhole(Stretch done, Puzzle puzzle) {
        if (!done.end().equals(puzzle.goal())) {
            throw new MismatchException(
                    "The solution ends in " + puzzle.notation().write(done.end()) + ", which is not the goal.");
        }
        Tallies predicted = puzzle.formula().tallies();
        if (predicted != null && !predicted.equals(done.tallies())) {
            throw new MismatchException(
                    "The pieces moved " + done.tallies() + " times, and the formula says " + predicted + ".");
        }
    }
}
