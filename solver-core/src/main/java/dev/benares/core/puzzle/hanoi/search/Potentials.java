package dev.benares.core.puzzle.hanoi.search;

import dev.benares.core.memory.PageSource;
import dev.benares.core.search.Diagrams;
import dev.benares.core.search.RowTable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Writes a search's answers as the lines of a proof. An answer is a potential, and its terms are the steps that made it. An answer that
 * gates share by symmetry is written out for each renaming of the pegs that the proof needs.
 */
final class Potentials {
    /** A row of {@link #terms} begins with its answer and the number of terms that follow it. Only a last term is ever looked up. */
    private static final int STEP = 2;

    private static final int SMALLER = 3;
    private static final int COST = 4;

    private final Saturation search;
    private final Supplier<PageSource> memory;

    /** Finding an answer's terms costs as much as finding the answer did, so they are kept with the search's tables. */
    final RowTable terms;

    /** The search's peg for each part of the lines that are being written. */
    private List<Integer> parts = List.of();

    private final int[] row;
    private final StringBuilder text = new StringBuilder();

    Potentials(Saturation search, Supplier<PageSource> memory) {
        this.search = search;
        this.memory = memory;
        this.terms =
                new RowTable(memory, COST + search.costs.width(), 2, term -> term[1] == 0 ? term[0] : RowTable.NONE);
        this.row = new int[terms.width()];
    }

    /** The lines are the same whatever else the search has been asked. */
    void write(int disks, int gate, List<Integer> pegOfPart, Consumer<String> lines) {
        parts = pegOfPart;
        int answer = search.answer(disks, gate, Diagrams.ZERO_NODE);
        try (RowTable written = new RowTable(memory, 2, 2, key -> key[0] >>> 1)) {
            line(disks, answer, search.gates.get(gate).symmetry, written, lines);
        }
    }

    /** The number of an answer's line, which is written first if need be. {@code pegs} has the real peg for each of the model's. */
    private long line(int disks, int answer, int[] pegs, RowTable written, Consumer<String> lines) {
        if (disks == 0) {
            return 0;
        }
        int[] question = question(disks, answer, pegs);
        int known = written.find(question);
        if (known != RowTable.NONE) {
            return Integer.toUnsignedLong(known) + 1;
        }
        int last = termsOf(disks, answer);
        long[] earlier = new long[(terms.get(last, STEP) >>> Short.SIZE) + 1];
        int first = last - earlier.length + 1;
        int[] pegOf = new int[earlier.length];
        for (int i = 0; i < earlier.length; i++) {
            int step = terms.get(first + i, STEP);
            int gate = (step >>> Byte.SIZE) & 0xFF;
            Gates.Gate entry = search.gates.get(gate);
            int[] renamed = entry.model == gate ? pegs : Gates.apply(pegs, entry.symmetry);
            pegOf[i] = pegs[step & 0xFF];
            earlier[i] = line(disks - 1, terms.get(first + i, SMALLER), renamed, written, lines);
        }
        lines.accept(text(first, pegOf, earlier));
        return Integer.toUnsignedLong(written.add(question)) + 1;
    }

    /** The line of the terms from row {@code first} on, given the real peg of each and the line that it names. */
    private String text(int first, int[] pegOf, long[] earlier) {
        text.setLength(0);
        for (int part = 0; part < parts.size(); part++) {
            int peg = parts.get(part);
            int begin = text.append(part == 0 ? "" : " | ").length();
            for (int i = 0; i < earlier.length; i++) {
                if (pegOf[i] == peg) {
                    if (text.length() > begin) {
                        text.append(' ');
                    }
                    search.costs.append(search.costs.read(terms, first + i, COST), text);
                    text.append(':').append(earlier[i]);
                }
            }
        }
        return text.toString().strip();
    }

    /** What an answer is asked, on the real pegs. Two that agree in this are the same potential. */
    private int[] question(int disks, int answer, int[] pegs) {
        Gates.Gate gate = search.gates.get(search.gateOf(answer));
        int mask = 0;
        for (int branch = 0; branch < gate.width() && !gate.isOwnPosition(); branch++) {
            mask |= 1 << pegs[gate.peg(disks, branch)];
        }
        int node = search.inputOf(answer);
        if (search.gates.areSelfSymmetric() && gate.width() > 1) {
            int[] order = new int[gate.width()];
            for (int branch = 0; branch < order.length; branch++) {
                order[branch] = Integer.bitCount(mask & ((1 << pegs[gate.peg(disks, branch)]) - 1));
            }
            node = search.diagrams.reordered(node, order);
        }
        return new int[] {node, (disks << Byte.SIZE) | mask};
    }

    /** The row of an answer's last term. The others come just before it, so a journal that has this one has them all. */
    private int termsOf(int disks, int answer) {
        row[0] = answer;
        row[1] = 0;
        int last = terms.find(row);
        if (last != RowTable.NONE) {
            return last;
        }
        List<Saturation.Step> steps = new ArrayList<>();
        search.saturate(disks, search.gateOf(answer), search.inputOf(answer), steps);
        return keep(disks, answer, steps);
    }

    /** Adds a term for each of an answer's steps, and returns the row of the last. */
    int keep(int disks, int answer, List<Saturation.Step> steps) {
        int last = RowTable.NONE;
        for (int i = 0; i < steps.size(); i++) {
            Saturation.Step step = steps.get(i);
            row[0] = answer;
            row[1] = steps.size() - 1 - i;
            row[STEP] = (i << Short.SIZE) | (step.gate() << Byte.SIZE) | step.peg();
            row[SMALLER] = search.find(disks - 1, step.gate(), step.node());
            search.costs.write(step.cost(), row, COST);
            last = terms.add(row);
        }
        return last;
    }
}
