package dev.benares.cli;

import dev.benares.report.runs.Run;

import dev.benares.store.DamagedRunException;
import dev.benares.store.Store;
import picocli.CommandLine.Parameters;

/** A command about one run. */
abstract class RunAction extends StoreAction {
    @Parameters(index = "0", paramLabel = "RUN", description = "A run's id, its name, or latest.")
    private String reference = "";

    abstract int act(Store store, Run run);

    /** For a run whose row cannot be read. */
    int act(Store store, DamagedRunException damaged) {
        throw damaged;
    }

    @Override
    public final Integer call() {
        return withStoreHolding(reference, store -> {
            Run run;
            try {
                run = store.runs().selectOne(reference);
            } catch (DamagedRunException e) {
                return act(store, e);
            }
            return act(store, run);
        });
    }
}
