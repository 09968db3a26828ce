package dev.benares.jobs;

import static java.math.BigInteger.ZERO;

import dev.benares.database.Database;
import dev.benares.runs.RunPlan;
import dev.benares.runs.StoreMode;
import java.math.BigInteger;
import java.util.List;

/**
 * What a solve's command line asks for.
 *
 * @param anew whether to start new runs even where their twins are unfinished
 */
public record Order(List<RunPlan> plans, boolean anew, WorkOptions options) {
    /** The rows that it would write. */
    public BigInteger rows() {
        return plans.stream()
                .filter(plan -> plan.store() == StoreMode.ROWS)
                .map(RunPlan::predicted)
                .reduce(ZERO, BigInteger::add);
    }

    public void checkRoom(Database database) {
        Shift.checkRoom(database.file(), rows(), options);
    }
}
