package dev.benares.core.grading.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Sorts a file's statements into templates. */
public final class Templates {
    private static final int MOST_COMPARED = 100;

    private final Map<List<String>, Template> bySkeleton = new HashMap<>();
    private final Set<String> learned = new HashSet<>();
    private final Predicate<String> isName;

    public Templates(Predicate<String> isName) {
        this.isName = isName.or(learned::contains);
    }

    /**
     * Learns the names of places. Where two statements differ in little else, a word that ends one move and begins the
     * other is a name, and so are the two that it is paired with.
     */
    public void learnNames(List<Statement> statements) {
        Predicate<String> isWord = token -> token.length() > 1 && Character.isLetter(token.charAt(0));
        Map<Integer, Set<List<String>>> bySize = new HashMap<>();
        for (Statement statement : statements.subList(0, Math.min(statements.size(), 20 * MOST_COMPARED))) {
            List<String> row = statement.tokens();
            if (row.stream().filter(isWord).count() > 1) {
                bySize.computeIfAbsent(row.size(), size -> new LinkedHashSet<>())
                        .add(skeleton(statement, word -> false));
            }
        }
        for (Set<List<String>> alike : bySize.values()) {
            List<List<String>> some = alike.stream().limit(MOST_COMPARED).toList();
            some.forEach(one -> some.forEach(other -> learnFrom(one, other)));
        }
    }

    private void learnFrom(List<String> one, List<String> other) {
        List<Integer> differing = new ArrayList<>();
        for (int i = 0; i < one.size() - 1 && differing.size() <= 3; i++) {
            if (!one.get(i).equals(other.get(i))) {
                differing.add(i);
            }
        }
        for (int end : differing.size() <= 3 ? differing : List.<Integer>of()) {
            for (int begin : differing) {
                List<String> words = List.of(one.get(begin), one.get(end), other.get(end));
                if (begin < end
                        && one.get(end).equals(other.get(begin))
                        && !words.get(0).equals(words.get(2))
                        && words.stream().allMatch(word -> Character.isLetter(word.charAt(0)))) {
                    learned.addAll(words);
                }
            }
        }
    }

    /** Files a statement. */
    public Template add(Statement statement) {
        Template template = bySkeleton.computeIfAbsent(skeleton(statement, isName), Template::new);
        template.rows().add(statement);
        return template;
    }

    /** The template that a statement would be filed under, or else one of its own, which is not kept. */
    public Template of(Statement statement) {
        List<String> skeleton = skeleton(statement, isName);
        Template template = bySkeleton.getOrDefault(skeleton, new Template(skeleton));
        if (template.rows().isEmpty()) {
            template.rows().add(statement);
        }
        return template;
    }

    private static List<String> skeleton(Statement statement, Predicate<String> isName) {
        List<String> skeleton = new ArrayList<>(statement.tokens().size() + 1);
        for (String token : statement.tokens()) {
            skeleton.add(Statement.isNumber(token) ? Template.NUMBER : isName.test(token) ? Template.NAME : token);
        }
        skeleton.add(statement.setting());
        return skeleton;
    }
}
