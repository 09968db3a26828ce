package dev.benares.hanoi;

import dev.benares.engine.Formula;
import dev.benares.engine.Puzzle;
import dev.benares.engine.PuzzleSpec;
import dev.benares.moves.BadInputException;
import dev.benares.moves.Position;
import java.util.Map;

/** Sets up a tower as the user chose it. */
public final class Hanoi {
    private Hanoi() {}

    public static Puzzle puzzle(PuzzleSpec spec) {
        int disks = spec.size();
        if (disks < 0 || disks > Position.MAX_PIECES) {
            throw new BadInputException(
                    "Cannot build a tower of " + disks + " disks. Choose from 0 to " + Position.MAX_PIECES + ".");
        }
        return new Puzzle(
                spec,
                Position.allAt(0, disks),
                Position.allAt(2, disks),
                new ClassicGrammar().tower(disks, 0, 2),
                new HanoiRules(3),
                new Formula(
                        ClassicFormula.moves(disks),
                        position -> ClassicFormula.distanceToTower(position, disks, 2),
                        ClassicFormula.tallies(disks)),
                new HanoiNotation(3),
                Map.of());
    }
}
