package dev.benares.runner.kind.census;

import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Run;
import dev.benares.report.files.Report;
import dev.benares.report.html.LevelsPanel;
import dev.benares.report.html.PlainPage;
import dev.benares.report.json.Json;
import dev.benares.report.json.RunField;
import dev.benares.report.text.RunFacts;
import dev.benares.report.text.TextTable;
import dev.benares.report.text.Wrapping;
import dev.benares.runner.kind.RunView;
import dev.benares.runner.store.Store;
import java.io.IOException;
import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** A census, depth by depth. */
record CensusView(Store store, Run run) implements RunView {
    /** None of a damaged census. */
    private List<Long> levels() {
        return run.damage() != null ? List.of() : new CensusRows(store).levels(run);
    }

    /** The depth at which the start was found. */
    private Optional<BigInteger> transfer() {
        return Optional.of(BigInteger.valueOf(new CensusRows(store).cursor(run).transfer()))
                .filter(depth -> depth.signum() >= 0 && run.damage() == null);
    }

    @Override
    public Json json() {
        return json(levels());
    }

    private Json json(List<Long> levels) {
        return RunField.json(run)
                .with("levels", levels.stream().map(BigInteger::valueOf).toList())
                .with("measuredTransfer", transfer().orElse(null))
                .with("predictedTransfer", new CensusRows(store).predictedTransfer(run));
    }

    private Map<String, String> facts(List<Long> levels) {
        Map<String, String> facts = new LinkedHashMap<>();
        if (levels.isEmpty()) {
            return facts;
        }
        facts.put(run.isCompleted() ? "greatest depth" : "depth so far", Figures.count(levels.size() - 1));
        BigInteger predicted = new CensusRows(store).predictedTransfer(run);
        if (predicted != null) {
            facts.put(
                    "shortest transfer",
                    transfer().map(depth -> Figures.count(depth) + " measured").orElse("not yet found") + ", "
                            + Figures.count(predicted)
                            + (run.plan().puzzle().isSearched()
                                    ? " by search"
                                    : run.plan().puzzle().pegs() > 4 ? " conjectured" : " predicted"));
        }
        return facts;
    }

    @Override
    public String findings(int width) {
        List<Long> levels = levels();
        TextTable table = new TextTable(List.of("depth", "positions"), Set.of("depth", "positions"));
        IntStream.range(0, levels.size())
                .forEach(depth -> table.add(Integer.toString(depth), Figures.count(levels.get(depth))));
        return "\n" + table.shortened(width) + RunFacts.text(facts(levels));
    }

    @Override
    public String details(int width) {
        return Wrapping.of(RunFacts.text(RunFacts.of(run)), width) + findings(width);
    }

    @Override
    public void addTo(Report report) throws IOException {
        List<Long> levels = levels();
        for (int depth = 0; depth < levels.size(); depth++) {
            report.table("levels.csv", List.of("run", "depth", "positions")).row(run.id(), depth, levels.get(depth));
        }
        report.addRun(
                new PlainPage(
                        run,
                        facts(levels),
                        new LevelsPanel(levels, report.hasTables() && !levels.isEmpty()),
                        null,
                        store.attempts().of(run),
                        report.edition()),
                json(levels));
    }
}
