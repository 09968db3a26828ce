package dev.benares.core.proof;

import dev.benares.core.memory.PageSource;
import dev.benares.core.memory.Rows;
import dev.benares.core.moves.MismatchException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Checks the potentials of a proof, a line at a time; {@code docs/proofs.md} has the argument. Of each it keeps the values at the
 * start and the goal, and on each gate. Its tables only grow, and can be saved between any two lines.
 */
public final class ProofChecker implements AutoCloseable {
    /** A potential's row has these, and then an amount and a shape for each gate. */
    private static final int LINE_HASH = 0;

    private static final int DISKS = 1;
    private static final int START = 2;
    private static final int GOAL = 3;
    private static final int GATES = 4;

    private final Claim claim;
    private final Amounts amounts;
    private final Shapes shapes;
    private final Table potentials;

    /** The two pegs that each gate leaves free. */
    private final List<int[]> gates = new ArrayList<>();

    /** From, to, and the gate. */
    private final List<int[]> arcs = new ArrayList<>();

    /** For each peg, the minimum of its terms so far, laid out as a potential's row. */
    private final long[][] parts;

    private final long[] row;
    private long lines;

    public ProofChecker(Claim claim, Supplier<PageSource> memory) {
        this.claim = claim;
        Map<Set<Integer>, Integer> gateOf = new HashMap<>();
        for (String arc : claim.arcs()) {
            int[] ends = {arc.charAt(0) - 'A', arc.charAt(1) - 'A'};
            if (gateOf.putIfAbsent(Set.of(ends[0], ends[1]), gates.size()) == null) {
                gates.add(ends);
            }
            arcs.add(new int[] {ends[0], ends[1], gateOf.getOrDefault(Set.of(ends[0], ends[1]), 0)});
        }
        this.amounts = new Amounts(memory.get());
        this.shapes = new Shapes(memory, amounts, claim.pegs() - 2);
        this.row = new long[GATES + 2 * gates.size()];
        this.parts = new long[claim.pegs()][row.length];
        this.potentials = new Table(memory.get(), row.length).extend(1);
    }

    /** A checker that is given the saved rows of these passes quickly over the lines that they came from. */
    public List<Rows> tables() {
        return List.of(amounts.large, shapes.rows, potentials);
    }

    public long bytes() {
        return shapes.bytes() + potentials.bytes();
    }

    /** The potentials that have been accepted, by this checker or by the one whose tables it has. */
    public long accepted() {
        return potentials.size() - 1;
    }

    /** Throws {@link MismatchException} unless the line is a feasible potential. */
    public void check(String line) {
        long hash = line.length();
        for (int i = 0; i < line.length(); i++) {
            hash = (hash + line.charAt(i)) * 0x9E3779B97F4A7C15L;
        }
        try {
            if (++lines <= accepted()) {
                require(potentials.get(lines, LINE_HASH) == hash, "it is not the line that was accepted before");
                return;
            }
            int disks = readTerms(line);
            for (int[] arc : arcs) {
                int at = GATES + 2 * arc[2];
                long[] from = parts[arc[0]];
                long[] to = parts[arc[1]];
                long raised = amounts.plus(from[at], 1);
                require(
                        raised == Amounts.INFINITY
                                || (amounts.atMost(to[at], raised)
                                        && shapes.minimum(to[at], to[at + 1], raised, from[at + 1]) == to[at + 1]),
                        "a move of its largest disk raises it by more than 1");
            }
            row[LINE_HASH] = hash;
            keep(disks);
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new MismatchException("The proof is rejected at potential " + lines + ": " + e.getMessage() + ".", e);
        }
    }

    /** Fills {@link #parts}, and returns the number of disks. */
    private int readTerms(String line) {
        for (long[] part : parts) {
            Arrays.fill(part, Amounts.INFINITY);
        }
        long smaller = -1;
        int peg = 0;
        for (int at = 0; at < line.length(); at++) {
            if (line.charAt(at) == '|') {
                peg++;
            } else if (line.charAt(at) != ' ') {
                int colon = line.indexOf(':', at);
                int end = line.indexOf(' ', colon) < 0 ? line.length() : line.indexOf(' ', colon);
                long earlier = Long.parseLong(line, colon + 1, end, 10);
                require(
                        earlier >= 0 && earlier < lines && (smaller < 0 || smaller == potentials.get(earlier, DISKS)),
                        "a term names no earlier potential of the right size");
                smaller = potentials.get(earlier, DISKS);
                long constant = colon - at <= 18
                        ? Long.parseLong(line, at, colon, 10)
                        : amounts.of(new BigInteger(line.substring(at, colon)));
                require(constant >= 0, "a constant is negative");
                lower(parts[peg], constant, earlier);
                at = end;
            }
        }
        require(
                peg == parts.length - 1
                        && smaller >= 0
                        && smaller < claim.start().pieces(),
                "it lacks a part or a term, or has too many disks");
        return (int) smaller + 1;
    }

    private void lower(long[] part, long constant, long earlier) {
        part[START] = amounts.least(part[START], amounts.plus(constant, potentials.get(earlier, START)));
        part[GOAL] = amounts.least(part[GOAL], amounts.plus(constant, potentials.get(earlier, GOAL)));
        for (int at = GATES; at < part.length; at += 2) {
            long amount = amounts.plus(constant, potentials.get(earlier, at));
            part[at + 1] = shapes.minimum(part[at], part[at + 1], amount, potentials.get(earlier, at + 1));
            part[at] = amounts.least(part[at], amount);
        }
    }

    private void keep(int disks) {
        row[DISKS] = disks;
        row[START] = parts[claim.start().placeOf(disks)][START];
        row[GOAL] = parts[claim.goal().placeOf(disks)][GOAL];
        long[] offsets = new long[parts.length - 2];
        long[] branches = new long[parts.length - 2];
        for (int gate = 0, at = GATES; gate < gates.size(); gate++, at += 2) {
            row[at] = Amounts.INFINITY;
            for (int peg = 0, branch = 0; peg < parts.length; peg++) {
                if (peg != gates.get(gate)[0] && peg != gates.get(gate)[1]) {
                    offsets[branch] = parts[peg][at];
                    branches[branch++] = parts[peg][at + 1];
                    row[at] = amounts.least(row[at], parts[peg][at]);
                }
            }
            for (int branch = 0; branch < offsets.length && row[at] != Amounts.INFINITY; branch++) {
                offsets[branch] = amounts.minus(offsets[branch], row[at]);
            }
            row[at + 1] = row[at] == Amounts.INFINITY ? 0 : shapes.of(offsets, branches);
        }
        potentials.add(row);
    }

    private static void require(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalArgumentException(fault);
        }
    }

    /** Call it after the last line. Throws {@link MismatchException} unless that proves the claim. */
    public void conclude() {
        long start = potentials.get(lines, START);
        long goal = potentials.get(lines, GOAL);
        BigInteger least = claim.least();
        if (potentials.get(lines, DISKS) != claim.start().pieces()
                || start == Amounts.INFINITY
                || (goal != Amounts.INFINITY
                        && (least == null
                                || amounts.value(goal)
                                                .subtract(amounts.value(start))
                                                .compareTo(least)
                                        < 0))) {
            throw new MismatchException("The proof is rejected: its last potential does not show that "
                    + (least == null ? "the goal is out of reach." : "a solution needs " + least + " moves."));
        }
    }

    @Override
    public void close() {
        amounts.large.close();
        shapes.close();
        potentials.close();
    }
}
