package dev.benares.solver;

import java.math.BigInteger;

/**
 * What a referee, who knows only the puzzle's rules, counted.
 *
 * @param moves the number of moves, all of them legal
 * @param checksum the CRC-32C of the moves, in eight hexadecimal digits, as the command line gives it
 * @param composed true if checked parts were joined, as in a proof by induction; false if every move was visited
 */
public record Measurement(BigInteger moves, String checksum, boolean composed) {}
