package dev.benares.runner.kind.moves;

import static java.util.Objects.requireNonNullElse;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Stretch;
import dev.benares.core.moves.Tallies;
import dev.benares.core.proof.Proof;
import dev.benares.core.runs.Basis;
import dev.benares.core.runs.Prediction;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunPlan;
import dev.benares.core.runs.Verdict;
import dev.benares.core.search.SolutionSearch;
import dev.benares.runner.store.Store;
import java.math.BigInteger;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Works out what is predicted for one run of moves, and compares it with what was measured.
 *
 * @param found the solution that the run's search found; empty while it searches, and where the solution is built in
 */
record MovesJudge(Store store, Run run, Optional<SolutionSearch.Found> found, Supplier<Puzzle> solved) {
    /** A window's count is its user's choice. Only its ends can be held to anything. */
    Prediction predict() {
        RunPlan plan = run.plan();
        if (plan.puzzle().isSearched() && found.isEmpty()) {
            return new Prediction(plan.predicted(), plan.basis(), null);
        }
        MoveRange all = solved.get().allMoves();
        BigInteger asked = plan.puzzle().isSearched()
                ? requireNonNullElse(plan.extent().asked(), all.count())
                : plan.length().max(run.effort().moves());
        BigInteger length = plan.whole()
                ? all.count()
                : new MoveRange(plan.first(), asked).intersection(all).count();
        Optional<BigInteger> bound = bound();
        Basis usual = MovesKind.isUnreachable(found)
                ? Basis.UNSOLVABLE
                : bound.isPresent() ? Basis.PROOF : MovesKind.basisOf(plan.puzzle(), plan.whole());
        Optional<BigInteger> own;
        try {
            own = ownPrediction();
        } catch (BadInputException e) {
            // A formula that cannot be worked out fails its run when that is judged. Its stored work is sound.
            own = Optional.empty();
        }
        return new Prediction(
                own.or(() -> bound).orElse(length),
                own.isEmpty() || usual == Basis.UNSOLVABLE ? usual : Basis.GIVEN,
                length);
    }

    private Optional<BigInteger> bound() {
        return Optional.ofNullable(run.effort().search().proof()).map(Proof::bound);
    }

    private Optional<BigInteger> ownPrediction() {
        String formula =
                run.isCompleted() ? run.usedFormula() : run.plan().extent().formula();
        if (formula == null) {
            return Optional.empty();
        }
        Optional<BigInteger> own = new OwnPrediction(formula)
                .at(
                        run.plan().puzzle().size(),
                        formula.matches("[^aA]*")
                                ? Map.of()
                                : store.runs().seriesOf(run).terms());
        // The runs that it was worked out from may have been deleted since.
        return own.or(() -> Optional.of(run.plan().predicted()).filter(stored -> run.isOwnPredicted()));
    }

    /** Each chunk was held to the formula as it was made, so all that is left to compare is the whole. */
    Verdict verdict() {
        Stretch done = new MoveTables(store).done(run.id());
        if (run.plan().isSearching()
                || done.range().count().compareTo(MoveTables.rangeOf(run).count()) < 0
                || run.awaitsProof()) {
            return Verdict.PARTIAL;
        }
        if (run.isProved()
                && !bound().equals(
                                Optional.of(done.range().count()).filter(count -> !MovesKind.isUnreachable(found)))) {
            throw new MismatchException("The solution has " + done.range().count() + " moves, and the proof is of "
                    + bound().map(String::valueOf).orElse("none") + ".");
        }
        if (MovesKind.isUnreachable(found)) {
            return ownPrediction().isPresent() ? Verdict.MISMATCH : Verdict.UNSOLVABLE;
        }
        Puzzle puzzle = solved.get();
        if (run.plan().whole() && !done.end().equals(puzzle.goal())) {
            throw new MismatchException(
                    "The solution ends in " + puzzle.notation().write(done.end()) + ", which is not the goal.");
        }
        Tallies predicted = run.plan().whole() ? puzzle.formula().tallies() : null;
        if (predicted != null && !predicted.equals(done.tallies())) {
            throw new MismatchException(
                    "The pieces moved " + done.tallies() + " times, and the formula says " + predicted + ".");
        }
        return ownPrediction().filter(own -> !own.equals(done.range().count())).isPresent()
                ? Verdict.MISMATCH
                : Verdict.MATCH;
    }
}
