package dev.benares.core.grammar;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Builds each production of a grammar once. {@code Map.computeIfAbsent} cannot, since productions are built recursively. */
public final class Productions<K> {
    private final Map<K, Production> productions = new HashMap<>();

    public Production production(K name, Supplier<Production> definition) {
        Production production = productions.get(name);
        if (production == null) {
            production = definition.get();
            productions.put(name, production);
        }
        return production;
    }
}
