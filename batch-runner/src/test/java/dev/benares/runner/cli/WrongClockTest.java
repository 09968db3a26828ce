package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.runner.database.backup.LastGood;
import dev.benares.runner.database.file.DatabaseFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The copies that are kept are the last that were written, whatever the clock said. */
class WrongClockTest extends ProductTest {
    @BeforeEach
    void solve() {
        benares.ok("solve hanoi --disks 3");
    }

    private Path backUp(int daysAhead, int keep) {
        SettableClock clock = new SettableClock();
        clock.advance(Duration.ofDays(daysAhead));
        return Path.of(fields(benares.withClock(clock).json("backup --keep", keep, folder.resolve("backups")), "path"));
    }

    private List<Path> kept() {
        return Stream.of(folder.resolve("backups").toFile().listFiles())
                .map(File::toPath)
                .toList();
    }

    @Test
    void theLastBackupsAreKept() {
        List<Path> written = new ArrayList<>();
        for (int daysAhead : new int[] {900, 901, 902, 0, 1, 2, -5000, 3, 4, 5, 6}) {
            written.add(0, backUp(daysAhead, 3));
            assertThat(kept()).hasSameElementsAs(written.stream().limit(3).toList());
        }
    }

    @Test
    void ofBackupsWithoutANumberThoseFromTheFutureGoFirst() throws IOException {
        withoutNumber(backUp(900, 9));
        Path yesterday = withoutNumber(backUp(-1, 9));

        Path today = backUp(0, 2);

        assertThat(kept()).containsExactlyInAnyOrder(yesterday, today);
    }

    /** As release 0.3.0 named it. */
    private static Path withoutNumber(Path backup) throws IOException {
        return Files.move(backup, Path.of(backup.toString().replaceFirst("-\\d+\\.zip$", ".zip")));
    }

    @Test
    void aLastGoodCopyFromTheFutureIsRenewed() throws IOException {
        LastGood copies = new LastGood(DatabaseFile.at(benares.location()));
        assertThat(copies.isWorthIt(Duration.ofNanos(1), 1000, Instant.now())).isFalse();

        Files.setLastModifiedTime(
                copies.copies().get(0), FileTime.from(Instant.now().plus(Duration.ofDays(900))));

        assertThat(copies.isWorthIt(Duration.ofNanos(1), 1000, Instant.now())).isTrue();
    }
}
