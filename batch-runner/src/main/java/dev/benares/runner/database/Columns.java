package dev.benares.runner.database;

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

    public static BigDecimal numeric(BigInteger number) {
        return new BigDecimal(number);
    }

    public static BigInteger integer(ResultSet row, String column) throws SQLException {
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

    public static @Nullable BigInteger integerOrNull(ResultSet row, String column) throws SQLException {
        return row.getObject(column) == null ? null : integer(row, column);
    }

    public static @Nullable BigDecimal numericOrNull(@Nullable BigInteger number) {
        return number == null ? null : numeric(number);
    }
}
