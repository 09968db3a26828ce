package dev.benares.core.runs;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where an attempt was made. It leaves the host's name out, since reports are handed on. A part that was not recorded is null.
 *
 * @param version of Benares
 */
public record Machine(
        String description,
        @Nullable String processor,
        @Nullable String java,
        @Nullable String version) {
    private static final Pattern MODEL = Pattern.compile("(?m)^model name\\s*: *(.+)$");

    /** {@code cpuInfo} is the system's own account of its processors, where it has one. */
    public static Machine here(String cpuInfo) {
        String system = Figures.count(Runtime.getRuntime().availableProcessors(), "core") + ", "
                + System.getProperty("os.name") + " " + System.getProperty("os.arch");
        String java = System.getProperty("java.version");
        return new Machine(
                system + ", Java " + java,
                MODEL.matcher(cpuInfo)
                        .results()
                        .map(model -> model.group(1).strip())
                        .findFirst()
                        .orElse(system),
                java,
                Machine.class.getPackage().getImplementationVersion());
    }

    /** Of a manager whose workers do the work, on processors that it does not know. */
    public Machine withWorkers() {
        return new Machine(description, "workers", java, version);
    }
}
