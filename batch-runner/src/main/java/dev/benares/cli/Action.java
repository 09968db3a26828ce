package dev.benares.cli;

import dev.benares.report.json.Json;
import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command that does something has: the root's options, and a way to print its result. */
@Command(sortOptions = false, abbreviateSynopsis = true, footerHeading = "%nExamples:%n")
abstract class Action implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    final Benares root() {
        return (Benares) requireNonNull(spec).root().userObject();
    }

    final Terminal terminal() {
        return root().environment().terminal();
    }

    final Puzzle puzzle(PuzzleSpec puzzle) {
        return root().environment().puzzles().apply(puzzle);
    }

    /** Prints the result as JSON or as text, whichever was asked for. */
    final void print(Supplier<Object> json, Supplier<String> text) {
        if (root().wantsJson()) {
            Json.print(json.get(), terminal().out());
        } else {
            terminal().out().print(text.get());
        }
        terminal().out().flush();
    }
}
