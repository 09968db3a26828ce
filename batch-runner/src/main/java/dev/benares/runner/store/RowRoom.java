package dev.benares.runner.store;

import dev.benares.core.moves.BadInputException;
import dev.benares.core.runs.Figures;
import dev.benares.runner.database.Location;
import java.math.BigInteger;

/** Whether plain rows, one for each move, would fit a disk. */
public final class RowRoom {
    /** What a row adds to the file while a run writes, dead space included, with a margin. */
    private static final BigInteger BYTES_PER_ROW = BigInteger.valueOf(40);

    private RowRoom() {}

    /** Refuses a solve whose rows would not fit. */
    public static void check(Location file, BigInteger rows) {
        check(
                file,
                rows,
                "Solve a window (--from, --count), limit the time (--for), or keep every move in little space (--store blocks).");
    }

    /** Refuses rows that would not fit the disk, with the estimate and {@code wayOut}. */
    public static void check(Location file, BigInteger rows, String wayOut) {
        BigInteger needed = rows.multiply(BYTES_PER_ROW);
        BigInteger free = BigInteger.valueOf(file.freeSpace());
        if (rows.signum() > 0 && needed.compareTo(free) > 0) {
            throw new BadInputException(Figures.count(rows, "row") + " would take about " + Figures.bytes(needed)
                    + ", and the disk of " + file + " has " + Figures.bytes(free) + " free. " + wayOut);
        }
    }
}
