package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("campaign")
class DemoIT extends ProductTest {
    @Test
    void theTourIsRealAndKeepsToItsOwnDatabase() throws IOException {
        List<String> command = new ArrayList<>(List.of("sh", "-c", "cd \"$0\" && exec \"$@\"", folder.toString()));
        command.addAll(Child.command(List.of(), List.of("demo")));
        try (Child demo = Child.start(command, benares.database())) {
            assertThat(demo.finish().expect(0).out())
                    .contains("$ benares solve legend", "$ kill -9", "benares resume legend", "composed")
                    .satisfies(tour -> assertThat(tour.lines()).hasSizeLessThan(72));
        }
        assertThat(benares.file()).doesNotExist();
        assertThat(new Product(folder.resolve("benares-demo/runs"))
                        .json("show legend")
                        .get("attempts")
                        .asInt())
                .isEqualTo(2);
        assertThat(Files.readString(folder.resolve("benares-demo/report/index.html")))
                .contains(
                        "None of the 16 runs has failed or differs",
                        "found by search, without a proof",
                        "Chinese rings");
    }
}
