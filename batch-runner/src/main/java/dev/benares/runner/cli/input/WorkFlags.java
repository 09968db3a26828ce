package dev.benares.runner.cli.input;

import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.cli.Benares;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How to work on runs. */
public final class WorkFlags {
    @Option(names = "--for", paramLabel = "DURATION", order = 50, description = "Pause after this long.")
    private @Nullable Duration limit;

    @Option(names = "--threads", paramLabel = "T", order = 51, description = "Default: all cores.")
    private int threads = WorkOptions.usual().threads();

    @Option(
            names = "--checkpoint",
            paramLabel = "DURATION",
            order = 52,
            description = "How often to commit, and so the most that a kill can cost. Default: 1s.")
    private Duration checkpoint = WorkOptions.usual().checkpoint();

    @Option(
            names = "--broker",
            paramLabel = "URL",
            order = 53,
            description = "Leave the work to 'benares worker' processes, over RabbitMQ: amqp://HOST:PORT.")
    private @Nullable String broker;

    public WorkOptions options(Benares root) {
        return new WorkOptions(threads, checkpoint, limit, broker == null ? null : root.broker(broker));
    }
}
