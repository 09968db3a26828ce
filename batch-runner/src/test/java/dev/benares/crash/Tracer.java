package dev.benares.crash;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.benares.runner.cli.Child;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the jar under strace, and reads what it did within one folder. The product does not know that it is watched. */
final class Tracer {
    private static final String CALLS =
            "openat,mkdir,mkdirat,write,pwrite64,sendfile,copy_file_range,ftruncate,fsync,fdatasync,rename,renameat,renameat2,unlink,unlinkat,rmdir";

    private final Path root;
    private final List<Call> calls = new ArrayList<>();
    private final Map<String, Long> offsets = new HashMap<>();

    private Tracer(Path root) {
        this.root = root;
    }

    static List<Call> trace(Path jar, Path root, String line) throws IOException {
        Path log = root.resolveSibling(root.getFileName() + ".strace");
        List<String> command = new ArrayList<>(List.of("strace"));
        command.addAll(List.of(
                "-f",
                "--seccomp-bpf",
                "-qq",
                "-z",
                "-y",
                "-xx",
                "-s",
                "100000000",
                "-e",
                "signal=none",
                "-e",
                "trace=" + CALLS,
                "-o",
                log.toString()));
        command.addAll(List.of(Child.JAVA, "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-jar", jar.toString()));
        command.addAll(List.of(line.split(" ")));
        try (Child child = Child.start(command, root.resolve("db"))) {
            child.finish().expect(0);
        }
        Tracer tracer = new Tracer(root.toRealPath());
        try (Stream<String> lines = Files.lines(log)) {
            lines.filter(entry -> entry.contains("(") && entry.contains(" = ")).forEach(tracer::read);
        }
        Files.delete(log);
        return tracer.calls;
    }

    private void read(String entry) {
        String name = entry.substring(entry.indexOf(' '), entry.indexOf('(')).strip();
        int equals = entry.lastIndexOf(" = ");
        String[] words = entry.substring(entry.indexOf('(') + 1, entry.lastIndexOf(')', equals))
                .split(", ");
        String result = entry.substring(equals + 3);
        if (name.equals("write") && words[0].matches("[12]<.*")) {
            calls.add(new Call.Say(new String(bytes(words[1]), UTF_8)));
        } else if (name.equals("openat")) {
            opened(words[2], result);
        } else if (name.matches("mkdir.*|rename.*|unlink.*|rmdir")) {
            named(
                    name,
                    Arrays.stream(words)
                            .filter(word -> word.startsWith("\""))
                            .map(Tracer::path)
                            .toList());
        } else {
            onDescriptor(name, words, Integer.parseInt(result));
        }
    }

    private void opened(String flags, String descriptor) {
        Path path = path(descriptor);
        offsets.put(descriptor, 0L);
        if (path.startsWith(root) && flags.contains("O_CREAT")) {
            calls.add(new Call.Create(path, false));
        }
        if (path.startsWith(root) && flags.contains("O_TRUNC")) {
            calls.add(new Call.Truncate(path, 0));
        }
    }

    private void named(String name, List<Path> paths) {
        if (paths.get(0).startsWith(root)) {
            calls.add(
                    name.startsWith("mkdir")
                            ? new Call.Create(paths.get(0), true)
                            : name.startsWith("rename")
                                    ? new Call.Rename(paths.get(0), paths.get(1))
                                    : new Call.Remove(paths.get(0)));
        }
    }

    private void onDescriptor(String name, String[] words, int result) {
        String target = words[name.equals("copy_file_range") ? 2 : 0];
        Path path = path(target);
        if (path.startsWith(root)) {
            calls.add(
                    switch (name) {
                        case "pwrite64" ->
                            new Call.Write(path, Long.parseLong(words[3]), Arrays.copyOf(bytes(words[1]), result));
                        case "write" ->
                            new Call.Write(path, advance(target, result), Arrays.copyOf(bytes(words[1]), result));
                        case "sendfile" -> new Call.Copy(path(words[1]), path, advance(target, result), result);
                        case "copy_file_range" -> new Call.Copy(path(words[0]), path, advance(target, result), result);
                        case "ftruncate" -> new Call.Truncate(path, Long.parseLong(words[1]));
                        default -> new Call.Sync(path);
                    });
        }
    }

    private long advance(String descriptor, int length) {
        return offsets.merge(descriptor, (long) length, Long::sum) - length;
    }

    private static Path path(String word) {
        return Path.of(new String(bytes(word), UTF_8));
    }

    /** Every byte is written as a backslash, an x and two digits. */
    private static byte[] bytes(String word) {
        int first = word.indexOf('\\');
        return first < 0
                ? new byte[0]
                : HexFormat.of().withPrefix("\\x").parseHex(word, first, word.lastIndexOf('\\') + 4);
    }
}
