package dev.benares.core.options;

import dev.benares.core.moves.BadInputException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The texts that were given for some options, by their names and in their order. A flag has none.
 */
public record Values(Map<String, List<String>> texts) {
    public static final Values NONE = new Values(Map.of());

    public boolean has(Option<?> option) {
        return texts.containsKey(option.name());
    }

    /** All its values; without any, its usual one if it has that. */
    public <T> List<T> all(Option<T> option) {
        return texts
                .getOrDefault(option.name(), Stream.ofNullable(option.usual()).toList())
                .stream()
                .flatMap(text -> option.form() == Option.Form.LIST
                        ? Arrays.stream(text.split(",", -1)).map(String::strip)
                        : Stream.of(text))
                .map(text -> parse(option, text))
                .toList();
    }

    private static <T> T parse(Option<T> option, String text) {
        try {
            return option.parser().apply(text);
        } catch (BadInputException e) {
            throw new BadInputException("--" + option.name() + ": " + e.getMessage(), e).about(option.name());
        }
    }

    public <T> @Nullable T orNull(Option<T> option) {
        List<T> all = all(option);
        return all.isEmpty() ? null : all.get(all.size() - 1);
    }

    /** Of an option that is required, or has a usual value. */
    public <T> T get(Option<T> option) {
        return Optional.ofNullable(orNull(option))
                .orElseThrow(() -> option.refusal("No \"" + option.name() + "\" is given. " + option.help()));
    }

    public Values with(Option<?> option, Object... values) {
        return with(new Values(
                Map.of(option.name(), Arrays.stream(values).map(String::valueOf).toList())));
    }

    /** The other's values take the place of these. */
    public Values with(Values other) {
        Map<String, List<String>> both = new LinkedHashMap<>(texts);
        both.putAll(other.texts);
        return new Values(both);
    }

    public Values without(List<? extends Option<?>> options) {
        Map<String, List<String>> kept = new LinkedHashMap<>(texts);
        kept.keySet().removeAll(only(options).texts.keySet());
        return new Values(kept);
    }

    public Values only(List<? extends Option<?>> options) {
        Map<String, List<String>> kept = new LinkedHashMap<>(texts);
        kept.keySet().retainAll(options.stream().map(Option::name).toList());
        return new Values(kept);
    }
}
