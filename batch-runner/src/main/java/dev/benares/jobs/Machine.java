package dev.benares.jobs;

import dev.benares.report.runs.Figures;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Describes this computer for the record of an attempt. It leaves the host's name out, since reports are handed on. */
final class Machine {
    static final String DESCRIPTION = processor()
            + Figures.count(Runtime.getRuntime().availableProcessors(), "core") + ", "
            + System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", Java "
            + System.getProperty("java.version");

    private Machine() {}

    private static String processor() {
        try (Stream<String> lines = Files.lines(Path.of("/proc/cpuinfo"))) {
            return lines.filter(line -> line.startsWith("model name"))
                    .findFirst()
                    .map(line -> line.substring(line.indexOf(':') + 1).strip() + ", ")
                    .orElse("");
        } catch (IOException | UncheckedIOException e) {
            return "";
        }
    }
}
