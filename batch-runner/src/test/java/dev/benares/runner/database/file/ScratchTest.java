package dev.benares.runner.database.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchTest {
    @TempDir
    private Path folder;

    private Path leftover(int number) throws IOException {
        Path left = Files.createDirectory(folder.resolve("name.scratch-" + number));
        Files.createFile(left.resolve("in-use"));
        Files.createFile(left.resolve("draft"));
        return left;
    }

    @Test
    void noSweepTakesAFolderThatIsInUse() {
        Runnable use = () -> Uncheck.run(() -> {
            for (int round = 0; round < 300; round++) {
                try (Scratch scratch = Scratch.within(folder, "name")) {
                    Path draft = Files.writeString(scratch.resolve("draft"), "mine");
                    Scratch.sweep(folder, "name");
                    assertThat(draft).hasContent("mine");
                }
            }
        });
        List<CompletableFuture<Void>> users = Stream.generate(
                        () -> CompletableFuture.runAsync(use, work -> new Thread(work).start()))
                .limit(4)
                .toList();
        users.forEach(CompletableFuture::join);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void leftoversGoAndLinksAreNotFollowed() throws IOException {
        Path elsewhere = Files.move(leftover(1), folder.resolve("elsewhere"));
        Path link = Files.createSymbolicLink(folder.resolve("name.scratch-2"), elsewhere);
        leftover(3);
        Files.createDirectory(folder.resolve("name.scratch-4"));

        Scratch.within(folder, "name").close();

        assertThat(folder.toFile().listFiles()).containsExactlyInAnyOrder(elsewhere.toFile(), link.toFile());
        assertThat(elsewhere.resolve("draft")).exists();
    }

    @Test
    void inASharedFolderNothingOfAnotherUsersIsImitatedOrRemoved() throws IOException {
        assumeTrue(Files.getOwner(folder).getName().equals("root"), "Only root may give a file away");
        UserPrincipal other =
                folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody");
        Files.setOwner(Files.createFile(folder.resolve("name")), other);
        Path theirs = Files.setOwner(leftover(1), other);

        try (Scratch scratch = Scratch.within(folder, "name")) {
            assertThat(Files.getOwner(scratch.resolve("."))).isEqualTo(Files.getOwner(folder));
            assertThat(Files.getPosixFilePermissions(scratch.resolve(".")))
                    .isEqualTo(PosixFilePermissions.fromString("rwx------"));
        }
        assertThat(theirs.resolve("draft")).exists();
    }
}
