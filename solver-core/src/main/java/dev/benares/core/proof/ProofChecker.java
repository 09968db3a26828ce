package dev.benares.core.proof;

import dev.benares.core.memory.PageSource;
import dev.benares.core.memory.Rows;
import dev.benares.core.moves.MismatchException;
import dev.benares.core.moves.Position;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Checks the potentials of a proof, a line at a time; {@code docs/proofs.md} has the argument. Of each it keeps the values at the
 * start and at each goal, and on each gate. Its tables only grow, and can be saved between any two lines.
 */
public final class ProofChecker implements AutoCloseable {
    /** A potential's row has these, then an amount for each of {@link #ends}, and then an amount and a shape for each gate. */
    private static final int LINE_HASH = 0;

    private static final int DISKS = 1;
    private static final int START = 2;

    private static final String NO_EARLIER = "a term names no earlier potential of the right size";

    /** The start, and then the goals. Each stands for the positions of its smallest disks too. */
    private final List<Position> ends;

    private final int firstGate;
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

    /** The row of the potential that the term in hand names. */
    private final long[] named;

    /** In the checker's own names for the pegs, as is all that it keeps. */
    private Claim claim;

    /** Its own name for each peg of the present proof. */
    private List<Integer> names;

    /** Whether it can turn to other claims. One that cannot hashes each line whole, as its journals have it. */
    private boolean shared;

    private long lines;

    public ProofChecker(Claim claim, Supplier<PageSource> memory) {
        this(claim, List.of(claim.start(), claim.goal()), memory);
    }

    private ProofChecker(Claim claim, List<Position> ends, Supplier<PageSource> memory) {
        this.claim = claim;
        this.names = IntStream.range(0, claim.pegs()).boxed().toList();
        this.ends = ends;
        this.firstGate = START + ends.size();
        Map<Set<Integer>, Integer> gateOf = new HashMap<>();
        for (String arc : claim.arcs()) {
            int[] pegs = {arc.charAt(0) - 'A', arc.charAt(1) - 'A'};
            if (gateOf.putIfAbsent(Set.of(pegs[0], pegs[1]), gates.size()) == null) {
                gates.add(pegs);
            }
            arcs.add(new int[] {pegs[0], pegs[1], gateOf.getOrDefault(Set.of(pegs[0], pegs[1]), 0)});
        }
        this.amounts = new Amounts(memory.get());
        this.shapes = new Shapes(memory, amounts, claim.pegs() - 2);
        this.row = new long[firstGate + 2 * gates.size()];
        this.named = new long[row.length];
        this.parts = new long[claim.pegs()][row.length];
        this.potentials = new Table(memory.get(), row.length).extend(1);
    }

    /** A checker that can {@link #turnTo} a whole tower on any peg as its goal, and to any size if its start is a whole tower. */
    public static ProofChecker forEveryTower(Claim given, List<Integer> names, Supplier<PageSource> memory) {
        Claim claim = given.renamed(names);
        List<Position> towers = IntStream.range(0, claim.pegs())
                .mapToObj(peg -> Position.allAt(peg, Position.MAX_PIECES))
                .toList();
        Stream<Position> own = Stream.of(claim.start(), claim.goal())
                .map(end -> towers.stream()
                        .filter(tower -> begins(tower, end))
                        .findFirst()
                        .orElse(end));
        ProofChecker checker = new ProofChecker(
                claim, Stream.concat(own, towers.stream()).distinct().toList(), memory);
        checker.shared = true;
        checker.names = List.copyOf(names);
        return checker;
    }

    private static boolean begins(Position position, Position smallest) {
        return position.places().startsWith(smallest.places());
    }

    /**
     * Begins the proof of another claim, whose lines must be those that it has accepted, as far as both go. Returns false, and changes
     * nothing, if what it keeps of those lines says nothing of that claim.
     *
     * @param ownNames the checker's peg for each of the claim's. It renames the claim and each line itself, so it need not trust these.
     */
    public boolean turnTo(Claim given, List<Integer> ownNames) {
        Claim next = given.renamed(ownNames);
        boolean serves = shared
                && next.pegs() == claim.pegs()
                && next.arcs().equals(claim.arcs())
                && begins(ends.get(0), next.start())
                && ends.stream().anyMatch(end -> begins(end, next.goal()))
                && ends.stream().allMatch(end -> end.pieces() >= next.start().pieces());
        if (serves) {
            claim = next;
            names = List.copyOf(ownNames);
            lines = 0;
        }
        return serves;
    }

    /** The lines of the present proof that it has been given. */
    public long lines() {
        return lines;
    }

    /** A checker that is given the saved rows of these passes quickly over the lines that they came from. */
    public List<Rows> tables() {
        return List.of(amounts.large, shapes.rows, potentials);
    }

    public long bytes() {
        return shapes.bytes() + potentials.bytes();
    }

    /** The part of {@link #bytes} that is not in pages. */
    public long heapBytes() {
        return shapes.heapBytes();
    }

    /** The potentials that have been accepted, by this checker or by the one whose tables it has. */
    public long accepted() {
        return potentials.size() - 1;
    }

    /** Throws {@link MismatchException} unless the line is a feasible potential. */
    public void check(String line) {
        try {
            lines++;
            long hash = shared ? hashOfParts(line) : hash(line.length(), line);
            if (lines <= accepted()) {
                require(potentials.get(lines, LINE_HASH) == hash, "it is not the line that was accepted before");
                return;
            }
            int disks = readTerms(line);
            for (int[] arc : arcs) {
                int at = firstGate + 2 * arc[2];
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

    /** Each part counts under the checker's own name for its peg, so a line has one hash however it is renamed. */
    private long hashOfParts(String line) {
        long sum = 0;
        for (int peg = 0, bar = -1; peg < parts.length; peg++) {
            int from = bar + 1;
            bar = peg == parts.length - 1 ? line.length() : line.indexOf('|', from);
            require(bar >= 0, "it lacks a part");
            sum += Shapes.scramble(hash(
                    Shapes.scramble(names.get(peg) + 1),
                    line.substring(from, bar).trim()));
        }
        return sum;
    }

    private static long hash(long seed, String text) {
        long hash = seed;
        for (int i = 0; i < text.length(); i++) {
            hash = (hash + text.charAt(i)) * 0x9E3779B97F4A7C15L;
        }
        return hash;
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
                int space = line.indexOf(' ', colon);
                int end = space < 0 ? line.length() : space;
                long earlier = Long.parseLong(line, colon + 1, end, 10);
                require(earlier >= 0 && earlier < lines, NO_EARLIER);
                potentials.read(earlier, named);
                require(smaller < 0 || smaller == named[DISKS], NO_EARLIER);
                smaller = named[DISKS];
                long constant = colon - at <= 18
                        ? Long.parseLong(line, at, colon, 10)
                        : amounts.of(new BigInteger(line.substring(at, colon)));
                require(constant >= 0, "a constant is negative");
                lower(parts[names.get(peg)], constant);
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

    private void lower(long[] part, long constant) {
        for (int at = START; at < firstGate; at++) {
            part[at] = amounts.least(part[at], amounts.plus(constant, named[at]));
        }
        for (int at = firstGate; at < part.length; at += 2) {
            long amount = amounts.plus(constant, named[at]);
            part[at + 1] = shapes.minimum(part[at], part[at + 1], amount, named[at + 1]);
            part[at] = amounts.least(part[at], amount);
        }
    }

    private void keep(int disks) {
        row[DISKS] = disks;
        for (int at = START; at < firstGate; at++) {
            row[at] = parts[ends.get(at - START).placeOf(disks)][at];
        }
        long[] offsets = new long[parts.length - 2];
        long[] branches = new long[parts.length - 2];
        for (int gate = 0, at = firstGate; gate < gates.size(); gate++, at += 2) {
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
        int end = 0;
        while (!begins(ends.get(end), claim.goal())) {
            end++;
        }
        long goal = potentials.get(lines, START + end);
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
