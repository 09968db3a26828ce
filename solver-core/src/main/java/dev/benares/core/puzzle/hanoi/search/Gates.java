package dev.benares.core.puzzle.hanoi.search;

import dev.benares.core.moves.Position;
import dev.benares.core.puzzle.hanoi.Arcs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The sets of positions that a search keeps costs for. A disk can move between two pegs only while all smaller ones stand on
 * the other pegs, and those pegs are that arc's gate. Each whole tower, and a start or goal of the user's, is a gate too.
 *
 * <p>A function on a gate numbers its pegs by their order there. So where a symmetry of the arcs takes one gate to another,
 * the two share their functions, and only the first, their model, is ever searched from.
 */
final class Gates {
    private final int pegs;
    private final List<Gate> all = new ArrayList<>();
    private final int[][] ofArc;
    private final int[] ofTower;
    private final int firstTower;
    private final int answered;
    private final boolean selfSymmetric;

    /** Some pegs for every disk; or, for a user's position, that one's peg for each. */
    static final class Gate {
        private final int[] pegs;
        private final @Nullable Position position;

        /** The gate that is searched in its place. */
        int model;

        /** Takes the model's pegs to this gate's. */
        int[] symmetry;

        /** For each gate in the model's answer: the gate that it stands for here, and the order of its branches if that differs. */
        int[] images = {};

        int[] @Nullable [] orders = {};

        Gate(int[] pegs, @Nullable Position position, int model, int[] symmetry) {
            this.pegs = pegs;
            this.position = position;
            this.model = model;
            this.symmetry = symmetry;
        }

        /** The gate of the model's answer that stands for one here. */
        int modelOf(int gate) {
            return indexOf(images, gate);
        }

        boolean isOwnPosition() {
            return position != null;
        }

        int width() {
            return pegs.length;
        }

        int peg(int disk, int branch) {
            return position == null ? pegs[branch] : position.placeOf(disk);
        }

        int branchOf(int peg) {
            return position == null ? indexOf(pegs, peg) : 0;
        }
    }

    /** {@code start} and {@code goal} are null where they are whole towers. */
    Gates(Arcs arcs, @Nullable Position start, @Nullable Position goal) {
        pegs = arcs.pegs();
        ofArc = new int[pegs][pegs];
        int[] identity = IntStream.range(0, pegs).toArray();
        // A symmetry would take a goal of the user's to another position, whose cost no answer keeps.

        List<int[]> symmetries = new ArrayList<>(List.of(identity));
        if (goal == null) {
            findSymmetries(arcs, new int[0], symmetries);
        }
        for (int one = 0; one < pegs; one++) {
            for (int other = 0; other < one; other++) {
                if (arcs.allows(one, other) || arcs.allows(other, one)) {
                    ofArc[one][other] = add(without(one, other), 0, symmetries);
                    ofArc[other][one] = ofArc[one][other];
                }
            }
        }
        firstTower = all.size();
        // The cost of a tower that lies in an arc's gate can be read off there, so answers need not keep it.
        ofTower = new int[pegs];
        IntStream.range(0, pegs)
                .filter(peg -> arcGateWith(peg).isEmpty())
                .forEach(peg -> ofTower[peg] = add(new int[] {peg}, firstTower, symmetries));
        if (goal != null) {
            all.add(new Gate(new int[1], goal, all.size(), identity));
        }
        answered = all.size();
        IntStream.range(0, pegs)
                .filter(peg -> arcGateWith(peg).isPresent())
                .forEach(peg -> ofTower[peg] = add(new int[] {peg}, answered, symmetries));
        if (start != null) {
            all.add(new Gate(new int[1], start, all.size(), identity));
        }
        all.forEach(this::findImages);
        selfSymmetric = all.stream()
                .anyMatch(gate -> gate.position == null
                        && symmetries.stream()
                                .anyMatch(symmetry -> !Arrays.equals(symmetry, identity)
                                        && maskOf(apply(symmetry, gate.pegs)) == maskOf(gate.pegs)));
    }

    private OptionalInt arcGateWith(int peg) {
        return IntStream.range(0, firstTower)
                .filter(gate -> (maskOf(all.get(gate).pegs) & (1 << peg)) != 0)
                .findFirst();
    }

    private int[] without(int one, int other) {
        return IntStream.range(0, pegs)
                .filter(peg -> peg != one && peg != other)
                .toArray();
    }

    private void findSymmetries(Arcs arcs, int[] begun, List<int[]> found) {
        int next = begun.length;
        if (next == pegs) {
            found.add(begun);
        }
        for (int image = 0; image < pegs && next < pegs; image++) {
            int[] longer = Arrays.copyOf(begun, next + 1);
            longer[next] = image;
            if (IntStream.range(0, next)
                    .allMatch(peg -> longer[peg] != longer[next]
                            && arcs.allows(peg, next) == arcs.allows(longer[peg], longer[next])
                            && arcs.allows(next, peg) == arcs.allows(longer[next], longer[peg]))) {
                findSymmetries(arcs, longer, found);
            }
        }
    }

    /** Adds a gate, with a model from among those since {@code first} if there is one. */
    private int add(int[] own, int first, List<int[]> symmetries) {
        for (int model = first; model < all.size(); model++) {
            for (int[] symmetry : all.get(model).model == model ? symmetries : List.<int[]>of()) {
                int[] image = apply(symmetry, all.get(model).pegs);
                if (maskOf(image) == maskOf(own)) {
                    all.add(new Gate(image, null, model, symmetry));
                    return all.size() - 1;
                }
            }
        }
        all.add(new Gate(own, null, all.size(), symmetries.get(0)));
        return all.size() - 1;
    }

    private void findImages(Gate gate) {
        gate.images = new int[answered];
        gate.orders = new int[answered][];
        for (int index = 0; index < answered; index++) {
            int[] image = apply(gate.symmetry, all.get(index).pegs);
            int found = all.get(index).position != null
                    ? index
                    : IntStream.range(index < firstTower ? 0 : firstTower, answered)
                            .filter(other -> maskOf(all.get(other).pegs) == maskOf(image))
                            .findFirst()
                            .orElseThrow();
            gate.images[index] = found;
            gate.orders[index] = Arrays.equals(image, all.get(found).pegs)
                    ? null
                    : Arrays.stream(image).map(all.get(found)::branchOf).toArray();
        }
    }

    /** The image of each of some pegs, where {@code imageOf} has one for every peg. */
    static int[] apply(int[] imageOf, int[] some) {
        int[] images = new int[some.length];
        for (int i = 0; i < some.length; i++) {
            images[i] = imageOf[some[i]];
        }
        return images;
    }

    static int indexOf(int[] values, int value) {
        int index = 0;
        while (values[index] != value) {
            index++;
        }
        return index;
    }

    private static int maskOf(int[] pegs) {
        int mask = 0;
        for (int peg : pegs) {
            mask |= 1 << peg;
        }
        return mask;
    }

    /** Whether some symmetry other than the identity takes a gate to itself. */
    boolean areSelfSymmetric() {
        return selfSymmetric;
    }

    int pegs() {
        return pegs;
    }

    Gate get(int index) {
        return all.get(index);
    }

    /** An answer has a function for each of the first so many. */
    int answered() {
        return answered;
    }

    int ofArc(int from, int to) {
        return ofArc[from][to];
    }

    /** The gates of arcs are the first so many. */
    int ofArcs() {
        return firstTower;
    }

    int ofTower(int peg) {
        return ofTower[peg];
    }

    /** A gate that answers have, and that the tower on a peg is in. */
    int around(int peg) {
        return arcGateWith(peg).orElse(ofTower[peg]);
    }

    int ownGoal() {
        return answered - 1;
    }

    int ownStart() {
        return all.size() - 1;
    }
}
