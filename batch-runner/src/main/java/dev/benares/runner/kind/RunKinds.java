package dev.benares.runner.kind;

import dev.benares.report.runs.KindLabel;
import dev.benares.report.runs.Run;
import dev.benares.report.runs.RunPlan;
import dev.benares.runner.store.StoredKinds;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/** Finds a kind of run by its stored name. */
public record RunKinds(List<RunKind> all) implements StoredKinds {
    public RunKind of(Run run) {
        return named(run.plan().kind().name());
    }

    private RunKind named(String name) {
        return all.stream()
                .filter(kind -> kind.label().name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + name + "' is not a kind of run"));
    }

    @Override
    public KindLabel labelOf(String name) {
        return named(name).label();
    }

    @Override
    public void checkRow(RunPlan plan, ResultSet row) throws SQLException {
        named(plan.kind().name()).checkRow(plan, row);
    }
}
