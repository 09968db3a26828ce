package dev.benares.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.benares.report.runs.Run;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.WriterOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Renders pages. Each carries its own style and script, so it works alone and from {@code file://}. */
public final class Pages {
    public static final String STYLE = resource("report.css");
    public static final String SCRIPT = resource("report.js");

    public static final String LIVE_SCRIPT = resource("live.js");
    private static final TemplateEngine TEMPLATES = TemplateEngine.createPrecompiled(ContentType.Html);

    private Pages() {}

    public static void render(String template, Object page, Writer out) {
        TEMPLATES.render(template + ".jte", page, new WriterOutput(out));
    }

    public static String text(String template, Object page) {
        StringWriter text = new StringWriter();
        render(template, page, text);
        return text.toString();
    }

    /** Made of the id alone: a run's name never reaches a file name. */
    public static String fileOf(Run run) {
        return "runs/" + run.id() + ".html";
    }

    private static String resource(String name) {
        try (InputStream in = requireNonNull(Pages.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
