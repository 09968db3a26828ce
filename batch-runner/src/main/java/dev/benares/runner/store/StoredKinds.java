package dev.benares.runner.store;

import dev.benares.core.runs.KindLabel;
import dev.benares.core.runs.RunPlan;
import java.sql.ResultSet;
import java.sql.SQLException;

/** What the store needs to know of the kinds of run, to read a row. Both throw {@link IllegalArgumentException} at a damaged one. */
public interface StoredKinds {
    KindLabel labelOf(String name);

    /** Looks at the columns that only the plan's kind understands. */
    void checkRow(RunPlan plan, ResultSet row) throws SQLException;
}
