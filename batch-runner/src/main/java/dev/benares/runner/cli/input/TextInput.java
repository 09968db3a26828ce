package dev.benares.runner.cli.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** Decodes text by its byte order mark, else as UTF-8. */
public final class TextInput {
    private TextInput() {}

    public static Reader decode(InputStream bytes) throws IOException {
        BOMInputStream in = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
        return new InputStreamReader(in, requireNonNullElse(in.getBOMCharsetName(), UTF_8.name()));
    }
}
