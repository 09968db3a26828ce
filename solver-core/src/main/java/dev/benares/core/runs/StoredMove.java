package dev.benares.core.runs;

import java.math.BigInteger;

/** A stored move: its number, the piece that it moved, and its byte. */
public record StoredMove(BigInteger step, int piece, byte code) {}
