package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

/** No command destroys the last copy of anything, or a file of the user's. */
class CopiesTest extends ProductTest {
    private Path backups() {
        return folder.resolve("backups");
    }

    private Path backUp(Product product, int keep) {
        return Path.of(product.run("backup --json --keep", keep, backups())
                .json()
                .get("path")
                .asString());
    }

    /** The runs that can still be had, sound, from the database or from any copy in its folder. */
    private Set<String> recoverable() throws IOException {
        Set<String> names = new TreeSet<>();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path copy :
                    files.filter(file -> file.toString().endsWith(".zip")).toList()) {
                Product trial = new Product(folder.resolve("trial/" + UUID.randomUUID()));
                Outcome restored = trial.run("restore --json", copy);
                if (!restored.out().isEmpty()) {
                    restored.json()
                            .valueStream()
                            .filter(run -> fields(run, "verdict").equals("match"))
                            .forEach(run -> names.add(fields(run, "name")));
                }
            }
        }
        return names;
    }

    @Test
    void whateverBefallsADatabaseEachRunThatWasBackedUpCanBeHadAgain() throws IOException {
        Random random = new Random(21);
        Set<String> backedUp = new TreeSet<>();
        for (int round = 0; round < 6; round++) {
            benares.run("solve hanoi --disks 3 --name r" + round).expect(0);
            Path latest = backUp(benares, 1);
            backedUp.add("r" + round);
            switch ((round + random.nextInt(2)) % 3) {
                case 0 -> Files.delete(benares.file());
                case 1 -> benares.sql("DELETE FROM chunk");
                default -> Files.write(latest, Arrays.copyOf(Files.readAllBytes(latest), 1000));
            }
        }
        assertThat(recoverable()).isEqualTo(backedUp);
    }

    @Test
    void pruningCountsOnlyWholeBackupsOfThisDatabase() throws IOException {
        Product other = new Product(folder.resolve("other"));
        other.ok("solve hanoi --disks 2");
        benares.ok("solve hanoi --disks 3");
        Path others = backUp(other, 1);
        Path undated = Files.writeString(backups().resolve("benares-2020-01-01T000000.000Z.zip"), "whose?");
        Path oldest = backUp(benares, 2);
        Path cut = Files.write(backUp(benares, 2), new byte[] {'P', 'K'});
        Path third = backUp(benares, 2);
        assertThat(List.of(others, undated, oldest, cut, third)).allMatch(Files::exists);

        Path fourth = backUp(benares, 2);
        assertThat(backups().toFile().listFiles())
                .extracting(File::toPath)
                .containsExactlyInAnyOrder(others, undated, third, fourth);
    }

    @Test
    void backupsThatAreWrittenAtOnceLeaveTheNewest() {
        benares.ok("solve hanoi --disks 3");
        List<Path> written = IntStream.range(0, 3)
                .mapToObj(
                        i -> CompletableFuture.supplyAsync(() -> backUp(benares, 1), work -> new Thread(work).start()))
                .toList()
                .stream()
                .map(CompletableFuture::join)
                .toList();
        assertThat(Collections.max(written)).exists();
    }

    @Test
    void aLostDatabaseIsAProblemUntilItsCopiesAreRestoredOrMoved() throws IOException {
        benares.run("solve hanoi --disks 3").expect(0);
        Path real = backUp(benares, 1);
        Files.delete(benares.file());
        benares.ok("schedule add backups --cron @daily -- backup --keep 1", backups());
        benares.ok("schedule run backups");

        assertThat(benares.run("status").expect(1).out()).contains("2 problems", real.toString(), "removed.zip");
        assertThat(benares.json("restore --yes", real).findValuesAsString("measured"))
                .containsExactly("7");
        assertThat(Path.of(benares.file() + ".replaced-1.mv.db")).exists();
        benares.ok("status");
    }

    @Test
    void aDamagedCopyReplacesNoFileAndIsRestoredAsDamaged() throws IOException {
        Path good = folder.resolve("good.zip");
        benares.ok("solve hanoi --disks 3..4");
        benares.ok("backup", good);
        byte[] before = Files.readAllBytes(good);
        benares.sql("DELETE FROM chunk WHERE run_id = 1");

        assertThat(benares.run("backup --yes", good).expect(1).err()).contains("Run 1 is damaged", "left as it is");
        assertThat(good).hasBinaryContent(before);
        benares.run("backup", folder.resolve("bad.zip")).expect(1);
        assertThat(new Product(folder.resolve("restored"))
                        .run("restore --json", folder.resolve("bad.zip"))
                        .expect(1)
                        .json()
                        .findValuesAsString("verdict"))
                .containsExactly("damaged", "match");
    }

    @Test
    void aFormulaThatGivesNoCountStopsNoCopyAndNoCheck() {
        benares.run("solve hanoi --disks 12..13 --predict a(n-1)^n").expect(1);

        assertThat(Path.of(benares.file() + ".good-1.zip")).exists();
        benares.ok("backup --keep 1", backups());
        assertThat(benares.ok("verify --all")).contains("Verified 2 runs: none damaged");
        assertThat(benares.ok("show 2")).contains("MISMATCH", "The prediction has over 40 digits");
    }

    @Test
    void aCertificateReplacesOnlyACertificate() throws IOException {
        Path mine = Files.writeString(folder.resolve("package.json"), "{\"name\": \"mine\"}");
        benares.ok("solve hanoi --disks 3");

        assertThat(benares.run("verify 1 --certificate", mine).expect(2).err()).contains("not a certificate", "--yes");
        assertThat(mine).content().contains("mine");
        benares.ok("verify 1 --yes --certificate", mine);
        benares.ok("verify 1 --certificate", mine);
        benares.run("verify 1 --yes --certificate", benares.file()).expect(2);
    }

    @Test
    void anArchiveThatWouldFillTheDiskIsRefusedUnpacked() throws IOException {
        Path bomb = folder.resolve("bomb.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(bomb))) {
            zip.putNextEntry(new ZipEntry("benares.mv.db"));
            zip.write(new byte[60 << 20]);
        }
        assertThat(benares.run("restore", bomb).expect(2).err()).contains("not a backup");
        assertThat(folder.toFile().list()).containsExactly("bomb.zip");
    }
}
