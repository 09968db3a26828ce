package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the exact commands of {@code docker-compose.yml} as plain processes. No image is built. */
@Tag("campaign")
class ComposeIT extends ProductTest {
    private JsonNode services;

    @BeforeEach
    void putBenaresOnThePath() throws IOException {
        services = new JsonMapper()
                .valueToTree(new Yaml().load(Files.readString(Path.of("../docker-compose.yml"))))
                .get("services");
        String java = Child.command(List.of(), List.of()).stream()
                .map(word -> "'" + word + "'")
                .collect(Collectors.joining(" "));
        assertThat(Files.writeString(folder.resolve("benares"), "#!/bin/sh\nexec " + java + " \"$@\"\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    private Child run(String pointer, String broker) {
        List<String> command = new ArrayList<>(List.of(
                "env",
                "PATH=" + folder + ":" + System.getenv("PATH"),
                "BENARES_DB=" + benares.location(),
                "BROKER=" + broker,
                "BIND=127.0.0.1",
                "PORT=0",
                "sh",
                "-c",
                "cd \"$0\" && exec \"$@\"",
                folder.toString()));
        services.at(pointer).values().stream()
                .map(word -> word.asString().replace("$$", "$"))
                .filter(word -> !word.equals("CMD"))
                .forEach(command::add);
        return Child.start(command, benares.database());
    }

    @Test
    void theSchedulerStartsIsHealthyStopsAndStartsAgain() {
        for (int start = 0; start < 2; start++) {
            try (Child scheduler = run("/scheduler/command", "").awaitMessage("Running 3 schedules");
                    Child health = run("/scheduler/healthcheck/test", "")) {
                health.finish().expect(0);
                assertThat(scheduler.messages()).contains("Serving http://127.0.0.1:");
                scheduler.signal("TERM").finish().expect(143);
            }
        }
        assertThat(folder.resolve("report/index.html")).exists();
        benares.ok("schedule run backups");
        assertThat(folder.resolve("backups")).isNotEmptyDirectory();
    }

    @Test
    void theManagerAndAWorkerMoveTheLegendOnAndStopCleanly() {
        benares.onPostgres();
        try (Child worker = run("/worker/command", Servers.get().broker());
                Child manager = run("/manager/command", Servers.get().broker()).awaitMessage("moves saved")) {
            worker.signal("TERM").finish().expect(143);
            manager.signal("TERM").finish().expect(143);
        }
        assertThat(fields(benares.json("show legend"), "status")).isEqualTo("paused");
        benares.ok("verify legend");
    }

    @Test
    void theBackupOfAnUpgradeIsKeptOnAVolume() throws IOException {
        assertThat(Files.readAllLines(Path.of("../Dockerfile")))
                .anyMatch(line -> line.startsWith("ENV ") && line.contains(" XDG_DATA_HOME=/data "));
        assertThat(services.at("/manager/volumes").values())
                .map(JsonNode::asString)
                .contains("data:/data");
    }

    @Test
    void theBrokerDoesNotStartWithoutAPassword() {
        try (Child broker = run("/rabbitmq/command", "")) {
            assertThat(broker.finish().expect(1).err()).contains("Set RABBITMQ_PASSWORD");
        }
    }
}
