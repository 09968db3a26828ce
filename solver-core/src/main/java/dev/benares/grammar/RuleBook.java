package dev.benares.grammar;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Builds each rule of a grammar once. {@code Map.computeIfAbsent} cannot, since rules are built recursively. */
public final class RuleBook<K> {
    private final Map<K, Rule> rules = new HashMap<>();

    public Rule rule(K name, Supplier<Rule> definition) {
        Rule rule = rules.get(name);
        if (rule == null) {
            rule = definition.get();
            rules.put(name, rule);
        }
        return rule;
    }
}
