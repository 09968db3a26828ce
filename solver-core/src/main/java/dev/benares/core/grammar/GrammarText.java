package dev.benares.core.grammar;

import static java.math.BigInteger.ONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A grammar as a list, in which each production is single moves and the indexes of earlier ones, and the last is the whole. */
public final class GrammarText {
    private GrammarText() {}

    /** A part is a {@link Byte} for a move, or an {@link Integer} for an index. */
    public static List<List<Number>> listOf(List<Production> sequence) {
        List<List<Number>> list = new ArrayList<>();
        list.add(partsOf(sequence, list, new IdentityHashMap<>()));
        return list;
    }

    private static List<Number> partsOf(
            List<Production> sequence, List<List<Number>> list, IdentityHashMap<Production, Integer> indexes) {
        List<Number> parts = new ArrayList<>();
        for (Production part : sequence) {
            if (part.length().equals(ONE)) {
                parts.add(part.expand()[0]);
            } else if (part.length().signum() > 0) {
                if (!indexes.containsKey(part)) {
                    list.add(partsOf(part.parts(), list, indexes));
                    indexes.put(part, list.size() - 1);
                }
                parts.add(indexes.get(part));
            }
        }
        return parts;
    }

    /** A line for each production; a move is an m and its byte. */
    public static String write(Production whole) {
        return listOf(List.of(whole)).stream()
                .map(parts -> parts.stream()
                        .map(part -> (part instanceof Byte ? "m" : "") + part)
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n"));
    }

    /** The inverse of {@link #write}. */
    public static Production read(String text) {
        List<Production> known = new ArrayList<>(List.of(Production.NOTHING));
        Map<String, Production> moves = new HashMap<>();
        text.lines()
                .forEach(line -> known.add(Production.of(Arrays.stream(line.split(" "))
                        .map(word -> word.startsWith("m")
                                ? moves.computeIfAbsent(
                                        word, move -> Production.move(Integer.parseInt(move.substring(1))))
                                : known.get(Integer.parseInt(word) + 1))
                        .toArray(Production[]::new))));
        return known.get(known.size() - 1);
    }
}
