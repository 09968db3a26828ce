package dev.benares.runner.cli.watch;

import dev.benares.runner.settings.Settings;
import dev.benares.runner.web.WebServer;
import picocli.CommandLine.Option;

/** Where the live page listens. */
public final class BindOption {
    @Option(
            names = "--bind",
            paramLabel = "ADDRESS",
            order = 3,
            description = "The page's address. Default: 127.0.0.1. Any beyond this machine needs BENARES_SERVE_TOKEN.")
    private String address = "127.0.0.1";

    public WebServer listen(int port, Settings settings) {
        return new WebServer(address, port, settings.get("BENARES_SERVE_TOKEN").orElse(null));
    }
}
