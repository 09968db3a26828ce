package dev.benares.store;

import dev.benares.core.moves.Checksum;
import dev.benares.core.moves.MoveRange;
import dev.benares.core.moves.Position;
import dev.benares.core.moves.Stretch;
import dev.benares.core.moves.Tallies;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Converts between Java's values and the columns that several tables share. */
public final class Columns {
    private Columns() {}

    static BigDecimal numeric(BigInteger number) {
        return new BigDecimal(number);
    }

    static BigInteger integer(ResultSet row, String column) throws SQLException {
        return row.getBigDecimal(column).toBigIntegerExact();
    }

    public static OffsetDateTime timestamp(Instant instant) {
        return instant.truncatedTo(ChronoUnit.MICROS).atOffset(ZoneOffset.UTC);
    }

    public static Instant instant(ResultSet row, String column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }

    public static @Nullable Instant instantOrNull(ResultSet row, String column) throws SQLException {
        return row.getObject(column) == null ? null : instant(row, column);
    }

    public static Duration duration(ResultSet row, String column) throws SQLException {
        return Duration.ofNanos(row.getLong(column));
    }

    /** Throws {@link IllegalArgumentException} if a column cannot be read. */
    static Stretch stretch(ResultSet row, MoveRange range) throws SQLException {
        return new Stretch(
                range,
                Checksum.parse(row.getString("checksum")),
                Tallies.parse(row.getString("tallies")),
                new Position(row.getString("start_position")),
                new Position(row.getString("end_position")),
                integer(row, "played_singly"));
    }
}
