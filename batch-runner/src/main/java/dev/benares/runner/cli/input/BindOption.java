package dev.benares.runner.cli.input;

import dev.benares.runner.cli.Benares;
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

    public WebServer listen(int port, Benares root) {
        return new WebServer(address, port, root.variable("BENARES_SERVE_TOKEN").orElse(null));
    }
}
