package dev.benares.core.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.core.memory.PageSource;
import dev.benares.core.memory.Rows;
import dev.benares.core.proof.Claim;
import dev.benares.core.proof.ProofChecker;
import dev.benares.core.puzzle.Families;
import dev.benares.core.puzzle.Proofs;
import dev.benares.core.search.Renaming;
import dev.benares.core.search.SolutionSearch;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Databases hold the hashes of proofs, and journals the rows of their checkers, so neither may change. */
class ProofTextTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "AB,BC,CD,DA | 877c67f0613b7ffc19346c634cc3a04c52a93a3784e3633e4d94e28ec02f0b5f | 2814366488",
                "A-B,A-C,A-D | f237886ecf51dd93edec5b17995b0b8475bd5d94fe886178fe6db3bfa86a6f1a | 3839191397",
                "A-B,BC,CA,C-D,DB | a0c17a8923731988961170ed504c8709852cd3d6ee98374ff1b1a8a4c0a46d4b | 3600896012"
            })
    void aProofAndItsCheckersRowsAreTheSameWhetherOrNotItWasExpected(String arcs, String sha256, long rows) {
        PuzzleSpec spec = RandomTowers.tower(6, 4, arcs, "A", "D");
        for (boolean expected : List.of(false, true)) {
            try (SolutionSearch search = Families.of(spec).searchable().search(spec, PageSource::inMemory)) {
                if (expected) {
                    search.expectProof();
                }
                Claim claim = Proofs.claim(
                        spec, search.solve(Renaming.none(spec), () -> {}).distance());
                try (ProofChecker checker = new ProofChecker(claim, PageSource::inMemory)) {
                    assertThat(Proofs.check(search, Renaming.none(spec), claim, checker, () -> {})
                                    .sha256())
                            .isEqualTo(sha256);
                    assertThat(checksumOf(checker.tables())).isEqualTo(rows);
                }
            }
        }
    }

    private static long checksumOf(List<Rows> tables) {
        CRC32 crc = new CRC32();
        for (Rows table : tables) {
            for (long row = 0; row < table.size(); row++) {
                ByteBuffer bytes = ByteBuffer.allocate(table.rowBytes());
                table.save(row, bytes);
                crc.update(bytes.flip());
            }
        }
        return crc.getValue();
    }
}
