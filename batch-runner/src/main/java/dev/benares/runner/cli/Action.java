package dev.benares.runner.cli;

import static java.util.Objects.requireNonNull;

import dev.benares.core.engine.Puzzle;
import dev.benares.core.engine.PuzzleSpec;
import dev.benares.core.moves.BadInputException;
import dev.benares.core.options.Option;
import dev.benares.core.options.Values;
import dev.benares.report.json.Json;
import dev.benares.runner.input.Inputs;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** What every command that does something has: the root's options, and a way to print its result. */
@Command(sortOptions = false, abbreviateSynopsis = true, footerHeading = "%nExamples:%n")
public abstract class Action implements Callable<Integer> {
    @Spec
    private @Nullable CommandSpec spec;

    public final Benares root() {
        return (Benares) requireNonNull(spec).root().userObject();
    }

    public final Terminal terminal() {
        return root().environment().terminal();
    }

    /** Those that are declared elsewhere, beside the ones in its own annotations. */
    public List<Option<?>> options() {
        return List.of();
    }

    public final Values values() {
        return Declared.valuesOf(requireNonNull(spec).commandLine().getParseResult(), options());
    }

    public final Inputs inputs() {
        return new Inputs(
                root().settings(), root().environment().puzzles(), terminal().in(), terminal()::say);
    }

    public final Puzzle puzzle(PuzzleSpec puzzle) {
        return root().environment().puzzles().apply(puzzle);
    }

    /** Prints the result as JSON or as text, whichever was asked for. */
    public final void print(Supplier<Object> json, Supplier<String> text) {
        if (root().wantsJson()) {
            Json.print(json.get(), terminal().out());
        } else {
            terminal().out().print(text.get());
        }
        terminal().out().flush();
    }

    /** How wide its results may be. */
    public final int columns() {
        return root().columns(terminal().outIsTerminal());
    }

    public final Clock clock() {
        return root().environment().clock();
    }

    /** Goes on only if the user, told of a loss, says so. Without a terminal there is nobody to ask. */
    public final void confirm(String loss) {
        if (!terminal().inIsTerminal()) {
            throw new BadInputException(loss + " Add --yes if you mean it.");
        }
        if (!terminal().confirms(loss + " Go on?")) {
            throw new BadInputException("Nothing was changed.");
        }
    }
}
