package dev.benares.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Decodes text as people save it: UTF-8, or UTF-16 from a Windows redirect, with or without a byte order mark. */
final class TextInput {
    private TextInput() {}

    static Reader decode(InputStream bytes) throws IOException {
        PushbackInputStream in = new PushbackInputStream(bytes, 3);
        byte[] head = in.readNBytes(3);
        String start = HexFormat.of().formatHex(head);
        int mark = start.equals("efbbbf") ? 3 : start.startsWith("fffe") || start.startsWith("feff") ? 2 : 0;
        in.unread(head, mark, head.length - mark);
        if (start.startsWith("fffe") || start.startsWith("00", 2)) {
            return new InputStreamReader(in, StandardCharsets.UTF_16LE);
        }
        return new InputStreamReader(
                in, start.startsWith("feff") || start.startsWith("00") ? StandardCharsets.UTF_16BE : UTF_8);
    }
}
