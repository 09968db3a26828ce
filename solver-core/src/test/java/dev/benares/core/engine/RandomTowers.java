package dev.benares.core.engine;

import dev.benares.core.puzzle.Families;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** Towers on any arcs, to be searched. */
final class RandomTowers {
    private RandomTowers() {}

    static PuzzleSpec tower(int disks, int pegs, String arcs, String start, String goal) {
        PuzzleSpec asked = new PuzzleSpec("hanoi", disks, "arcs", pegs, start, goal, null, arcs, SolutionSource.SEARCH);
        return Families.of(asked).spelled(asked);
    }

    static PuzzleSpec next(int pegs, int disks, Random random) {
        return tower(disks, pegs, arcs(pegs, random), position(disks, pegs, random), position(disks, pegs, random));
    }

    /** A tower from A, with its pegs renamed at random, and any peg as its goal. */
    static PuzzleSpec shuffled(PuzzleSpec spec, Random random) {
        List<String> names =
                new ArrayList<>(List.of("ABCDEFGH".substring(0, spec.pegs()).split("")));
        Collections.shuffle(names, random);
        String arcs = Pattern.compile("[A-H]")
                .matcher(spec.arcs())
                .replaceAll(peg -> names.get(peg.group().charAt(0) - 'A'));
        return tower(spec.size(), spec.pegs(), arcs, names.get(0), names.get(random.nextInt(spec.pegs())));
    }

    private static String position(int disks, int pegs, Random random) {
        if (random.nextInt(3) == 0) {
            return Character.toString('A' + random.nextInt(pegs));
        }
        String[] stacks = Collections.nCopies(pegs, "").toArray(String[]::new);
        for (int disk = disks; disk > 0; disk--) {
            stacks[random.nextInt(pegs)] += disk + " ";
        }
        return String.join("/", stacks);
    }

    /** A third of the sets of arcs are made the same under a rotation of the pegs, and a third two-way, so that symmetries come in. */
    private static String arcs(int pegs, Random random) {
        List<String> arcs = new ArrayList<>();
        int style = random.nextInt(3);
        for (int count = 1 + random.nextInt(style == 0 ? 2 : 2 * pegs); count > 0; count--) {
            int from = random.nextInt(pegs);
            int to = (from + 1 + random.nextInt(pegs - 1)) % pegs;
            for (int shift = 0; shift < (style == 0 ? pegs : 1); shift++) {
                arcs.add(Character.toString('A' + (from + shift) % pegs)
                        + (style == 1 ? "-" : "")
                        + Character.toString('A' + (to + shift) % pegs));
            }
        }
        return String.join(",", arcs);
    }
}
