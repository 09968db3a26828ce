package dev.benares.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.benares.core.runs.Run;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import gg.jte.output.WriterOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;

/** Renders pages. Each carries its own style and script, so it works alone and from {@code file://}. */
public final class Pages {
    public static final String STYLE = resource("report.css") + resource("figures.css");

    public static final String SCRIPT = resource("report.js");

    public static final String LIVE_SCRIPT = resource("live.js");
    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(ContentType.Html);

    private Pages() {}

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
        return "runs/" + run.id() + ".html";
    }

    static String resource(String name) {
        try (InputStream in = requireNonNull(Pages.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
