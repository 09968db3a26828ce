package dev.benares.runner.database.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.benares.core.moves.BadInputException;
import dev.benares.runner.database.h2.H2;
import dev.benares.runner.database.h2.ResultFiles;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QueryRoomTest {
    @Test
    void aQueryThatNoLimitOnRowsCanEndIsCancelled(@TempDir Path folder) throws SQLException {
        String join = "SELECT a.x AS a, b.x AS b FROM SYSTEM_RANGE(1, 3000) a, SYSTEM_RANGE(1, 3000) b";
        try (Connection reader = H2.connect("jdbc:h2:file:" + folder.resolve("db") + ";MAX_MEMORY_ROWS=100", "sa")) {
            for (String sql : List.of(join + " ORDER BY a.x + b.x", "SELECT SUM(a) FROM (" + join + ")")) {
                assertThatThrownBy(() -> ViewQuery.ask(reader, folder.resolve("db.mv.db"), sql, 1000))
                        .isInstanceOf(BadInputException.class)
                        .hasMessageContainingAll("temporary files", "Give each join a condition");
            }
        }
    }

    @Test
    void wideRowsAreStoppedWhileTheyAreWrittenOut(@TempDir Path folder) throws SQLException {
        // All the rows fit in memory but the last, so H2 writes 300 MB at once and never looks for a cancellation
        // again.
        String wide = "SELECT COUNT(*) FROM (SELECT x, REPEAT('x', 30000) FROM SYSTEM_RANGE(1, 10001) ORDER BY RAND())";
        try (Connection reader = H2.connect("jdbc:h2:file:" + folder.resolve("db") + ";MAX_MEMORY_ROWS=10000", "sa")) {
            assertThatThrownBy(() -> ViewQuery.ask(reader, folder.resolve("db.mv.db"), wide, 1000))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("temporary files");
        }
    }

    @Test
    void closingTakesAQuerysFilesAwayAtOnce(@TempDir Path folder) throws SQLException {
        try (Connection reader = H2.connect("jdbc:h2:file:" + folder.resolve("db") + ";MAX_MEMORY_ROWS=10", "sa");
                Statement query = reader.createStatement()) {
            query.execute("SELECT x FROM SYSTEM_RANGE(1, 100) ORDER BY -x");
            ResultFiles results = new ResultFiles(reader);
            assertThat(results.gatherIn(folder)).isPositive();
            new QueryRoom(query, folder.resolve("db.mv.db"), Long.MAX_VALUE).close();
            assertThat(results.gatherIn(folder)).isZero();
            assertThat(folder).isDirectoryNotContaining("glob:**/h2tmp*");
        }
    }

    @Test
    void theLimitGrowsWithTheDatabaseAndLeavesHalfTheDisk() {
        assertThat(QueryRoom.bytesFor(0, 1L << 40)).isEqualTo(256 << 20);
        assertThat(QueryRoom.bytesFor(100 << 20, 1L << 40)).isEqualTo(1256 << 20);
        assertThat(QueryRoom.bytesFor(100 << 20, 40 << 20)).isEqualTo(20 << 20);
    }
}
