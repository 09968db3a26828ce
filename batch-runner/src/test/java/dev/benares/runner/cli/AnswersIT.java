package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("campaign")
class AnswersIT extends ProductTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "predict rings --rings 9",
                "peek hanoi --disks 64 --at 2^63",
                "trace hanoi --disks 3",
                "check hanoi --disks 0 --moves /dev/null"
            })
    void loadNeitherSpringNorTheDatabase(String line) {
        try (Child child = Child.start(List.of("-verbose:class"), benares.database(), Product.words(line))) {
            assertThat(child.finish().expect(0).out())
                    .contains("dev.benares.runner.cli.Main")
                    .doesNotContain("org.springframework", "org.h2");
        }
    }

    @Test
    void checkStreamsALineThatIsLargerThanItsHeap() throws IOException {
        try (Child child = Child.start(
                List.of("-Xmx16m"), benares.database(), Product.words("check hanoi --disks 1 --json --moves -"))) {
            try (OutputStream in = child.input()) {
                byte[] thereAndBack = "[1,2],[2,1],".repeat(1000).getBytes(UTF_8);
                in.write('[');
                for (int i = 0; i < 2500; i++) {
                    in.write(thereAndBack);
                }
                in.write("[1,3]]".getBytes(UTF_8));
            }
            assertThat(fields(child.finish().expect(0).json(), "measured", "optimal"))
                    .isEqualTo("5000001 false");
        }
    }
}
