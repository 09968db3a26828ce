package dev.benares.runner.cli.puzzle;

import dev.benares.core.options.Option;
import dev.benares.core.puzzle.SizedFamily;
import dev.benares.core.puzzle.Usage;
import dev.benares.runner.cli.Action;
import java.util.List;

/** A verb on one family that has a solution for each size. */
abstract class PuzzleAction extends Action {
    final SizedFamily family;
    private final Usage usage;

    PuzzleAction(Usage usage) {
        this.usage = usage;
        this.family = (SizedFamily) usage.family();
    }

    @Override
    public List<Option<?>> options() {
        return usage.options();
    }
}
