package dev.benares.core.puzzle.hanoi.search;

import dev.benares.core.memory.PageSource;
import dev.benares.core.search.Diagrams;
import dev.benares.core.search.RowTable;
import java.util.ArrayList;
import java.util.Arrays;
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

    Potentials(Saturation search, Supplier<PageSource> memory) {
        this.search = search;
        this.memory = memory;
        this.terms = new RowTable(memory, COST + search.costs.width(), 2, row -> row[1] == 0 ? row[0] : RowTable.NONE);
    }

    /** The lines are the same whatever else the search has been asked. */
    void write(int disks, int gate, Consumer<String> lines) {
        int answer = search.answer(disks, gate, Diagrams.ZERO_NODE);
        try (RowTable written = new RowTable(memory, 2, 2, row -> row[0] >>> 1)) {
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
        StringBuilder[] parts = new StringBuilder[pegs.length];
        Arrays.setAll(parts, peg -> new StringBuilder());
        int[] term = new int[terms.width()];
        int last = termsOf(disks, answer);
        terms.read(last, term);
        for (int left = term[STEP] >>> Short.SIZE; left >= 0; left--) {
            terms.read(last - left, term);
            int[] symmetry = search.gates.get((term[STEP] >>> Byte.SIZE) & 0xFF).symmetry;
            int[] renamed = new int[pegs.length];
            Arrays.setAll(renamed, peg -> pegs[symmetry[peg]]);
            StringBuilder part = parts[pegs[term[STEP] & 0xFF]];
            search.costs.append(search.costs.read(term, COST), part.append(part.isEmpty() ? "" : " "));
            part.append(':').append(line(disks - 1, term[SMALLER], renamed, written, lines));
        }
        lines.accept(String.join(" | ", parts).strip());
        return Integer.toUnsignedLong(written.add(question)) + 1;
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
        int[] row = new int[terms.width()];
        row[0] = answer;
        int last = terms.find(row);
        if (last == RowTable.NONE) {
            List<Saturation.Step> steps = new ArrayList<>();
            search.saturate(disks, search.gateOf(answer), search.inputOf(answer), steps);
            for (int i = 0; i < steps.size(); i++) {
                Saturation.Step step = steps.get(i);
                row[STEP] = (i << Short.SIZE) | (step.gate() << Byte.SIZE) | step.peg();
                row[SMALLER] = search.answer(disks - 1, step.gate(), step.node());
                search.costs.write(step.cost(), row, COST);
                row[1] = steps.size() - 1 - i;
                last = terms.add(row);
            }
        }
        return last;
    }
}
