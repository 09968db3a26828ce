package dev.benares.runner.cli.watch;

import dev.benares.runner.settings.Settings;
import dev.benares.runner.watch.NoticeCommand;
import dev.benares.runner.watch.Receiver;
import dev.benares.runner.watch.Webhook;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where this process sends its notices. */
public final class NoticeFlags {
    @Option(
            names = "--notify",
            paramLabel = "URL",
            order = 60,
            description = "POST events there as JSON. Default: BENARES_NOTIFY.")
    private @Nullable String url;

    @Option(
            names = "--notify-command",
            paramLabel = "COMMAND",
            order = 61,
            description = "Run this for each event, with its JSON on standard input.")
    private @Nullable String command;

    public List<Receiver> receivers(Settings settings) {
        return Stream.<Receiver>concat(
                        Optional.ofNullable(url).or(() -> settings.get("BENARES_NOTIFY")).map(Webhook::new).stream(),
                        Stream.ofNullable(command).map(NoticeCommand::new))
                .toList();
    }
}
