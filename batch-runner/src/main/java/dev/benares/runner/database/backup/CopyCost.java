package dev.benares.runner.database.backup;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.zip.ZipFile;

/** How long a copy of so many runs and bytes took. It is kept as the comment of the copy's archive. */
record CopyCost(long nanos, long runs, long bytes) {
    /** About 25 MB a second. */
    private static final long NANOS_PER_BYTE = 40;

    /** What a small run takes to check, beside its bytes. */
    private static final long NANOS_PER_RUN = 100_000;

    /** All is 0 where there is no such copy. A comment of two figures leaves out the runs. */
    static CopyCost of(Path archive) {
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            String[] figures = String.valueOf(zip.getComment()).split(" ", -1);
            return new CopyCost(
                    Long.parseLong(figures[0]),
                    figures.length > 2 ? Long.parseLong(figures[1]) : 0,
                    Long.parseLong(figures[figures.length - 1]));
        } catch (IOException | NumberFormatException e) {
            return new CopyCost(0, 0, 0);
        }
    }

    String comment() {
        return nanos + " " + runs + " " + bytes;
    }

    /** This copy's time, and a guess for what has been added since. */
    Duration foresee(long runsNow, long bytesNow) {
        return Duration.ofNanos(
                nanos + NANOS_PER_RUN * Math.max(0, runsNow - runs) + NANOS_PER_BYTE * Math.max(0, bytesNow - bytes));
    }
}
