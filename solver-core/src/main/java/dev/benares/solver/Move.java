package dev.benares.solver;

import java.math.BigInteger;

/**
 * One move of a solution.
 *
 * @param step its number, from 1
 * @param piece the disk or the ring that moves, 1 being the smallest or the one at the free end; 0 for rings 1 and 2
 *     moving as one
 * @param from the peg that a disk leaves, {@code "A"} and on; or for a ring, {@code "on"} or {@code "off"}
 * @param to where the piece goes, likewise
 */
public record Move(BigInteger step, int piece, String from, String to) {}
