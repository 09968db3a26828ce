package dev.benares.runner.settings;

import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where searches keep their journals and tables, and the memory that one may use.
 *
 * @param limit in bytes; null for half of the machine's, which leaves room for a table to double
 * @param cacheBytes how large the folder may grow, apart from what unfinished runs need
 */
public record SearchRoom(Path folder, @Nullable Long limit, long cacheBytes) {
    public static final long USUAL_CACHE = 8L << 30;

    public long bytes() {
        return limit == null ? Installed.BYTES / 2 : limit;
    }

    public static long installedBytes() {
        return Installed.BYTES;
    }

    /** Looked up only if a search needs it. */
    private static final class Installed {
        static final long BYTES =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
    }
}
