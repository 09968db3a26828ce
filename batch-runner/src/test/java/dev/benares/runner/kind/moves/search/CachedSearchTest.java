package dev.benares.runner.kind.moves.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.engine.SolutionSource;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.PegNaming;
import dev.benares.core.search.Renaming;
import dev.benares.runner.kind.CacheFiles;
import dev.benares.runner.settings.SearchRoom;
import java.io.File;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CachedSearchTest {
    @TempDir
    private Path folder;

    private static PuzzleSpec ring(int disks, String goal) {
        PuzzleSpec asked = new PuzzleSpec("hanoi", disks, "cyclic", 4, null, goal).searched();
        return Families.of(asked).spelled(asked);
    }

    private SearchRoom room(long memory, long cache) {
        return new SearchRoom(folder, memory, cache);
    }

    private long journalBytes() {
        return CacheFiles.filesIn(folder).stream().mapToLong(File::length).sum();
    }

    @Test
    void aSearchThatBeganBesideAnotherGoesOnFromItsOwnJournal() {
        SearchRoom room = room(1L << 30, 0);
        try (CachedSearch longer = new CachedSearch(ring(26, "D"), "db-1", room);
                CachedSearch shorter = new CachedSearch(ring(40, "B"), "db-2", room)) {
            longer.solve(Renaming.none(ring(26, "D")), () -> false);
            assertThat(shorter.solve(
                            Renaming.none(ring(40, "B")),
                            () -> shorter.progress().size() >= 18))
                    .isEmpty();
        }
        long before = journalBytes();
        try (CachedSearch again = new CachedSearch(ring(40, "B"), "db-2", room)) {
            assertThat(again.solve(Renaming.none(ring(17, "B")), () -> false)).isPresent();
        }
        assertThat(journalBytes()).as("nothing was found twice").isEqualTo(before);
    }

    @Test
    void anUnfinishedProofIsNotTakenForThatOfTheSameClaimUnderOtherNames() {
        PuzzleSpec spec =
                new PuzzleSpec("hanoi", 14, "arcs", 4, null, null, null, "AC,BD,CB,DA", SolutionSource.SEARCH);
        Renaming given = PegNaming.GIVEN.of(spec);
        Renaming canonical = PegNaming.CANONICAL.of(spec);
        try (CachedSearch old = new CachedSearch(given.searched(), "db-1", room(1L << 30, 0));
                CachedSearch renamed = new CachedSearch(canonical.searched(), "db-2", room(1L << 30, 0))) {
            assertThat(old.prove(given, () -> old.progress().checked() > 0)).isEmpty();
            assertThat(renamed.prove(canonical, () -> false)).isPresent();
            assertThat(old.prove(given, () -> false)).isPresent();
        }
    }

    @Test
    void aSmallSearchDoesWithoutAJournalThatDoesNotFitAndPruningSparesWhatIsClaimed() {
        try (CachedSearch large = new CachedSearch(ring(40, "D"), "db-1", room(1L << 30, 0))) {
            large.solve(Renaming.none(ring(40, "D")), () -> large.progress().size() >= 28);
        }
        long claimed = journalBytes();
        try (CachedSearch small = new CachedSearch(ring(3, "3/2/1/"), "db-2", room(1 << 20, 0))) {
            assertThat(small.solve(Renaming.none(ring(3, "3/2/1/")), () -> false))
                    .isPresent();
        }

        CacheFiles.prune(room(0, 0));
        assertThat(journalBytes()).isEqualTo(claimed);
        CacheFiles.release(room(0, 0), Set.of("db-1"));
        CacheFiles.prune(room(0, claimed));
        assertThat(journalBytes()).isEqualTo(claimed);
        CacheFiles.prune(room(0, 0));
        assertThat(folder).isEmptyDirectory();
    }
}
