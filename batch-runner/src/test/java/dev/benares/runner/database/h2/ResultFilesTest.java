package dev.benares.runner.database.h2;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultFilesTest {
    @Test
    void gathersOnlyItsOwnDatabasesFilesWhichH2StillReadsAndRemoves(@TempDir Path folder)
            throws IOException, SQLException {
        Path gathered = Files.createDirectory(folder.resolve("gathered"));
        try (Connection busy = H2.connect("jdbc:h2:file:" + folder.resolve("busy") + ";MAX_MEMORY_ROWS=10", "sa");
                Connection idle = H2.connect("jdbc:h2:file:" + folder.resolve("idle"), "sa");
                Statement query = busy.createStatement();
                ResultSet rows = query.executeQuery("SELECT x FROM SYSTEM_RANGE(1, 100) ORDER BY -x")) {
            assertThat(new ResultFiles(idle).gatherIn(gathered)).isZero();
            assertThat(gathered).isEmptyDirectory();

            assertThat(new ResultFiles(busy).gatherIn(gathered)).isPositive();
            assertThat(gathered).isDirectoryContaining("glob:**/h2tmp*");
            assertThat(rows.next()).isTrue();
            assertThat(rows.getInt(1)).isEqualTo(100);
        }
        assertThat(gathered).isEmptyDirectory();
    }
}
