package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the commands of each page in a shell, in order, in a new folder. */
@Tag("campaign")
class ManualIT extends ProductTest {
    /** Work that would take over some seconds is paused early, and a server takes a free port. */
    private static final String WRAPPER = """
        #!/bin/bash
        words=("$@")
        case $1 in
            solve | resume | census | study | scheduler | serve)
                words=() limit=2s
                while [ $# -gt 0 ]; do
                    case $1 in
                        --for) shift ;;
                        --serve) words+=(--serve 0) && shift ;;
                        study | --prove) words+=("$1") && limit=8s ;;
                        *) words+=("$1") ;;
                    esac
                    shift
                done
                [ "${words[0]}" != serve ] || words+=(--port 0)
                words+=(--for "$limit") ;;
        esac
        """;

    /** The others need servers, or install the product; and {@link JobsIT} runs the guide to restarts. */
    static Stream<Path> pages() throws IOException {
        return ManualTest.pages().stream()
                .filter(page -> !page.getFileName().toString().matches("(cluster|install|performance|restart)\\.md"));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void eachCommandEndsAsThePageSays(Path page) throws IOException {
        String java = Child.command(List.of(), List.of()).stream()
                .map(word -> "'" + word + "'")
                .collect(Collectors.joining(" "));
        assertThat(Files.writeString(folder.resolve("benares"), WRAPPER + "exec " + java + " \"${words[@]}\"\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
        FileUtils.copyDirectory(new File("src/test/resources/manual"), folder.toFile());
        FileUtils.copyDirectoryToDirectory(new File("../examples"), folder.toFile());
        try (Hook hook = new Hook()) {
            String script = Pattern.compile("(?s)```sh\\n(.*?)```")
                    .matcher(Files.readString(page))
                    .results()
                    .map(block -> block.group(1))
                    .collect(Collectors.joining())
                    .replaceAll("(?m)^(mvn|sudo|java|docker|\\./benares demo)\\b.*$", "")
                    .replaceAll("(?m)^(.*?) +# exits 1([,:].*)?$", "status=0; $1 || status=\\$?; [ \\$status = 1 ]")
                    .replace("https://hooks.example/benares", hook.url());
            try (Child shell = Child.start(
                    List.of("bash", "-c", "cd \"$0\"; set -ex -o pipefail\n" + script, folder.toString()),
                    benares.database())) {
                shell.finish().expect(0);
            }
        }
    }
}
