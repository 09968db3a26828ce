package dev.benares.report.json;

import java.io.Reader;
import java.io.StringWriter;
import java.io.Writer;
import java.math.BigInteger;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A JSON object under construction. A {@link BigInteger} is written as a string, since counts outgrow a double. */
public final class Json {
    private static final JsonFactory FACTORY =
            JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();

    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    /** The value is null, a boolean, a number, a {@code Json}, a list of such values, or else written as a string. */
    public Json with(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }

    /** Adds another's fields. */
    public Json with(Json more) {
        fields.putAll(more.fields);
        return this;
    }

    /** Writes one value and a line end, and leaves the writer open. */
    public static void print(Object value, Writer out) {
        try (JsonGenerator generator = FACTORY.createGenerator(ObjectWriteContext.empty(), out)) {
            write(value, generator);
            generator.writeRaw('\n');
        }
    }

    public static Json of(Map<String, Object> fields) {
        Json json = new Json();
        fields.forEach(json::with);
        return json;
    }

    public static JsonNode parse(String text) {
        return JsonMapper.shared().readTree(text);
    }

    /** The elements of an array, each as JSON, read as they are asked for. Where the array breaks off, they end with what is wrong. */
    public static Iterator<String> elements(Reader array) {
        Iterator<JsonNode> values =
                JsonMapper.shared().readerFor(JsonNode.class).readValues(array);
        boolean[] broken = {false};
        return Stream.generate(() -> {
                    try {
                        return !broken[0] && values.hasNext() ? values.next().toString() : "";
                    } catch (JacksonException e) {
                        broken[0] = true;
                        return e.getOriginalMessage();
                    }
                })
                .takeWhile(element -> !element.isEmpty())
                .iterator();
    }

    /** One value and a line end. */
    public static String text(Object value) {
        StringWriter text = new StringWriter();
        print(value, text);
        return text.toString();
    }

    private static void write(@Nullable Object value, JsonGenerator generator) {
        if (value == null) {
            generator.writeNull();
        } else if (value instanceof Json object) {
            generator.writeStartObject();
            object.fields.forEach((name, field) -> write(field, generator.writeName(name)));
            generator.writeEndObject();
        } else if (value instanceof Iterable<?> elements) {
            generator.writeStartArray();
            elements.forEach(element -> write(element, generator));
            generator.writeEndArray();
        } else if (value instanceof Boolean truth) {
            generator.writeBoolean(truth);
        } else if (value instanceof Number && !(value instanceof BigInteger)) {
            generator.writeNumber(value.toString());
        } else {
            generator.writeString(value.toString());
        }
    }
}
