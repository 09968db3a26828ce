package dev.benares.runner.cli;

import dev.benares.report.json.Json;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** Prints the script for completion. */
@Command(
        name = "completion",
        description = "Print a script that completes commands and options in bash and zsh.",
        footer = {
            "  source <(benares completion)",
            "  benares completion > ~/.local/share/bash-completion/completions/benares"
        })
final class CompletionCommand extends Action {
    @Override
    public Integer call() {
        String script = AutoComplete.bash("benares", Cli.parser(new Benares(root().environment())));
        print(() -> new Json().with("script", script), () -> script);
        return ExitCode.DONE;
    }
}
