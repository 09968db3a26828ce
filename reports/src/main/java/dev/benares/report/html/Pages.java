package dev.benares.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.benares.core.runs.Run;
import dev.benares.core.runs.Series;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import gg.jte.output.WriterOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Renders pages. Each carries its own style and script, so it works alone and from {@code file://}. */
public final class Pages {
    /** Every page has these. */
    private static final List<String> ALWAYS = List.of("report.css", "tables.css", "figures.css", "report.js");

    private static final Map<String, String> STRIPPED = new ConcurrentHashMap<>();

    /** What only some pages have, and so only those carry the style and the script of. */
    public enum Part {
        PANELS("panels.css drawings.css"),
        PLAYER("drawings.css player.css player.js"),
        ATLAS("atlas.css atlas.js"),
        LIVE("live.css live.js");

        private final String files;

        Part(String files) {
            this.files = files;
        }

        /** This and another, if the page has that. */
        public List<Part> and(Part other, boolean present) {
            return present ? List.of(this, other) : List.of(this);
        }
    }

    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(ContentType.Html);

    private Pages() {}

    public static String styleFor(List<Part> parts) {
        return joined(parts, ".css");
    }

    public static String scriptFor(List<Part> parts) {
        return joined(parts, ".js") + "start();";
    }

    private static String joined(List<Part> parts, String extension) {
        return Stream.concat(ALWAYS.stream(), parts.stream().flatMap(part -> Stream.of(part.files.split(" ", -1))))
                .filter(name -> name.endsWith(extension))
                .distinct()
                .map(name -> STRIPPED.computeIfAbsent(name, Pages::stripped))
                .collect(Collectors.joining());
    }

    /** Without its needless spaces and its lines of comment, which thousands of pages would repeat. */
    private static String stripped(String name) {
        return resource(name)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("//") && !line.startsWith("/*"))
                .map(line -> name.endsWith(".css") ? line.replaceAll(" (?=[{}])|(?<=[{};:,]) ", "") : line)
                .collect(Collectors.joining("\n", "", "\n"));
    }

    /** A page that is yet to be rendered. Its pictures are known once it has been. */
    public record Page(String template, Object model, Pictures pictures) {
        public void render(Writer out) {
            TEMPLATES.render(template + ".jte", Map.of("page", model, "pictures", pictures), new WriterOutput(out));
        }
    }

    /** For a template that takes one parameter. */
    public static String text(String template, Object model) {
        StringOutput text = new StringOutput();
        TEMPLATES.render(template + ".jte", model, text);
        return text.toString();
    }

    /** Made of the id alone: a run's name never reaches a file name. */
    public static String fileOf(Run run) {
        return baseOf(run) + ".html";
    }

    static String baseOf(Run run) {
        return "runs/" + run.id();
    }

    /** A series' files are named after its oldest run, and never after a user's text. This is their name without an extension. */
    public static String baseOf(Series series) {
        return "series/" + idOf(series);
    }

    /** A run of size 0 may be in several series, and so names one only if that has no other. */
    static long idOf(Series series) {
        return series.runs().stream()
                .min(Comparator.<Run, Boolean>comparing(run -> Series.sizeOf(run) == 0)
                        .thenComparing(Run::id))
                .orElseThrow()
                .id();
    }

    static String resource(String name) {
        try (InputStream in = requireNonNull(Pages.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
