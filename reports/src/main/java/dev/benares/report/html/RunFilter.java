package dev.benares.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.benares.core.moves.Words;
import dev.benares.core.runs.Run;
import dev.benares.core.runs.RunStatus;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the reader of a live page has chosen of the runs.
 *
 * @param name a part of a run's name, in any case; empty for all
 * @param status empty for all
 */
public record RunFilter(String name, String status) {
    public static final RunFilter NONE = new RunFilter("", "");

    public static RunFilter parse(@Nullable String query) {
        Map<String, String> values = new HashMap<>();
        for (String pair : requireNonNullElse(query, "").split("&", -1)) {
            String[] halves = pair.split("=", 2);
            values.put(
                    halves[0],
                    halves.length < 2 ? "" : URLDecoder.decode(halves[1], UTF_8).strip());
        }
        String status = values.getOrDefault("status", "");
        return new RunFilter(
                values.getOrDefault("name", ""),
                status.isEmpty() ? "" : Words.parse(RunStatus.class, status).toString());
    }

    public boolean passes(Run run) {
        return (status.isEmpty() || run.status().toString().equals(status))
                && (name.isEmpty()
                        || requireNonNullElse(run.plan().name(), "")
                                .toLowerCase(Locale.ROOT)
                                .contains(name.toLowerCase(Locale.ROOT)));
    }

    /** What keeps it across a link. */
    public String query() {
        return equals(NONE) ? "" : "?name=" + URLEncoder.encode(name, UTF_8) + "&status=" + status;
    }
}
