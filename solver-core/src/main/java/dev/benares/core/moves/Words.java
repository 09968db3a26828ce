package dev.benares.core.moves;

import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The words by which users, and the database, name the constants of an enum: lower case, with hyphens. */
public final class Words {
    private Words() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static <E extends Enum<E>> E parse(Class<E> type, String word) {
        return parse(EnumSet.allOf(type), word);
    }

    public static <E extends Enum<E>> E parse(Set<E> allowed, String word) {
        for (E constant : allowed) {
            if (of(constant).equalsIgnoreCase(word.strip())) {
                return constant;
            }
        }
        throw new BadInputException("'" + word + "' is not known. Choose " + choices(allowed) + ".");
    }

    /** As in "blocks, rows or counts". */
    public static String choices(Collection<? extends Enum<?>> constants) {
        List<String> words = constants.stream().map(Words::of).toList();
        String last = words.get(words.size() - 1);
        return words.size() == 1 ? last : String.join(", ", words.subList(0, words.size() - 1)) + " or " + last;
    }
}
