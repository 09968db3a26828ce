package dev.benares.core.puzzle.hanoi;

import dev.benares.core.grammar.Production;
import dev.benares.core.grammar.Productions;
import dev.benares.core.moves.Position;
import java.util.List;

/** Shortest solutions on three pegs. */
final class ThreePegGrammar {
    private final Productions<List<Integer>> book = new Productions<>();
    private final Arcs arcs;

    ThreePegGrammar(Arcs arcs) {
        this.arcs = arcs;
    }

    /** Where the largest disk may not go straight to its target it goes by the third peg, and the rest dodge twice. */
    Production tower(int disks, int from, int to) {
        if (disks == 0 || from == to) {
            return Production.NOTHING;
        }
        int third = 3 - from - to;
        int rest = disks - 1;
        return book.production(
                List.of(disks, from, to),
                () -> arcs.allows(from, to)
                        ? Production.of(tower(rest, from, third), move(from, to), tower(rest, third, to))
                        : Production.of(
                                tower(rest, from, to),
                                move(from, third),
                                tower(rest, to, from),
                                move(third, to),
                                tower(rest, from, to)));
    }

    /** Under the classic rule. The largest disk that must move does so once, unless twice is strictly shorter. */
    Production between(Position start, Position goal) {
        int disk = start.pieces();
        while (disk > 0 && start.placeOf(disk) == goal.placeOf(disk)) {
            disk--;
        }
        if (disk == 0) {
            return Production.NOTHING;
        }
        int from = start.placeOf(disk);
        int to = goal.placeOf(disk);
        int third = 3 - from - to;
        int rest = disk - 1;
        Production once = Production.of(gather(start, rest, third), move(from, to), scatter(rest, third, goal));
        Production twice = Production.of(
                gather(start, rest, to),
                move(from, third),
                tower(rest, to, from),
                move(third, to),
                scatter(rest, from, goal));
        return twice.length().compareTo(once.length()) < 0 ? twice : once;
    }

    private Production gather(Position start, int disks, int to) {
        if (disks == 0) {
            return Production.NOTHING;
        }
        int from = start.placeOf(disks);
        int third = 3 - from - to;
        return from == to
                ? gather(start, disks - 1, to)
                : Production.of(gather(start, disks - 1, third), move(from, to), tower(disks - 1, third, to));
    }

    private Production scatter(int disks, int from, Position goal) {
        if (disks == 0) {
            return Production.NOTHING;
        }
        int to = goal.placeOf(disks);
        int third = 3 - from - to;
        return from == to
                ? scatter(disks - 1, from, goal)
                : Production.of(tower(disks - 1, from, third), move(from, to), scatter(disks - 1, third, goal));
    }

    private static Production move(int from, int to) {
        return Production.move(HanoiMove.of(from, to));
    }
}
