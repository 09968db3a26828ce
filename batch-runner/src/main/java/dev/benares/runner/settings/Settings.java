package dev.benares.runner.settings;

import dev.benares.core.moves.BadInputException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the environment's variables say. An empty one counts as unset. */
public record Settings(Map<String, String> variables) {
    public Optional<String> get(String name) {
        return Optional.ofNullable(variables.get(name)).filter(value -> !value.isEmpty());
    }

    /** The database where no other is named. */
    public String database() {
        return get("BENARES_DB").orElse(dataFolder() + "/benares");
    }

    public Path dataFolder() {
        return Path.of(get("XDG_DATA_HOME").orElse(home() + "/.local/share"), "benares");
    }

    public SearchRoom room() {
        return new SearchRoom(
                Path.of(get("XDG_CACHE_HOME").orElse(home() + "/.cache"), "benares"),
                bytes("BENARES_SEARCH_MEMORY").orElse(null),
                bytes("BENARES_CACHE_LIMIT").orElse(SearchRoom.USUAL_CACHE));
    }

    private Optional<Long> bytes(String name) {
        return get(name).map(text -> {
            Matcher size = Pattern.compile("(?i)(\\d{1,6}) *([mg])(i?b)?").matcher(text.strip());
            if (!size.matches()) {
                throw new BadInputException(name + " is '" + text + "', which is no size. Write it as 500m or 16g.");
            }
            return Long.parseLong(size.group(1)) << (size.group(2).equalsIgnoreCase("g") ? 30 : 20);
        });
    }

    private String home() {
        return get("HOME").orElse(System.getProperty("user.home"));
    }
}
