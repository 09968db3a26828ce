package dev.benares.core.runs;

import dev.benares.core.proof.Proof;
import dev.benares.core.puzzle.PegNaming;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How far the search for a run's solution has come.
 *
 * @param size the pieces that it has the distance for
 * @param elapsed its part of the run's working time, the proof included
 * @param checked the potentials of its proof that the checker has accepted so far
 * @param proof null until the checker has accepted all of it
 * @param proofDamaged whether the record of a proof is there, and is not the one that was written
 */
public record SearchEffort(
        PegNaming naming,
        int size,
        long nodes,
        Duration elapsed,
        long checked,
        @Nullable Proof proof,
        boolean proofDamaged) {}
