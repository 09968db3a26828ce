package dev.benares.core.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Breadth-first search over positions as strings of digits, with its own statement of the rules. */
final class BruteForce {
    private BruteForce() {}

    static Map<String, Integer> distancesFrom(String start, PuzzleSpec spec) {
        Map<String, Integer> distances = new LinkedHashMap<>(Map.of(start, 0));
        Deque<String> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            String position = queue.poll();
            for (String next : spec.family().equals("hanoi") ? towerMoves(position, spec) : ringMoves(position, spec)) {
                if (distances.putIfAbsent(next, distances.get(position) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return distances;
    }

    private static List<String> towerMoves(String position, PuzzleSpec spec) {
        List<String> next = new ArrayList<>();
        for (char from = '0'; from < '0' + spec.pegs(); from++) {
            for (char to = '0'; to < '0' + spec.pegs(); to++) {
                int disk = position.indexOf(from);
                boolean free = disk >= 0 && (position.indexOf(to) < 0 || position.indexOf(to) > disk);
                String way = "" + from + to;
                boolean allowed = spec.arcs() != null
                        ? spec.arcs().contains("" + (char) (from - '0' + 'A') + (char) (to - '0' + 'A'))
                        : switch (spec.rule()) {
                            case "cyclic" -> Set.of("01", "12", "20").contains(way);
                            case "adjacent" -> way.contains("1");
                            default -> true;
                        };
                if (free && allowed) {
                    next.add(position.substring(0, disk) + to + position.substring(disk + 1));
                }
            }
        }
        return next;
    }

    private static List<String> ringMoves(String position, PuzzleSpec spec) {
        List<String> next = new ArrayList<>();
        for (int ring = 0; ring < position.length(); ring++) {
            if (position.substring(0, ring).matches("|0*1")) {
                next.add(flip(position, ring));
            }
        }
        if (spec.rule().equals("paired") && position.matches("(00|11).*")) {
            next.add(flip(flip(position, 0), 1));
        }
        return next;
    }

    private static String flip(String position, int ring) {
        return position.substring(0, ring) + (position.charAt(ring) == '0' ? '1' : '0') + position.substring(ring + 1);
    }
}
