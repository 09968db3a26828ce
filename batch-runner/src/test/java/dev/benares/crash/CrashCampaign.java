package dev.benares.crash;

import static java.math.BigInteger.ZERO;

import dev.benares.runner.cli.Child;
import dev.benares.runner.cli.Outcome;
import dev.benares.runner.cli.Product;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.io.function.Uncheck;
import tools.jackson.databind.JsonNode;

/**
 * Kills real solves with SIGKILL at seeded random moments, resumes them, and compares with an unbroken run. Started
 * by {@code batch-runner/crash-campaign}. It throws at the first loss, double or need of repair.
 */
public final class CrashCampaign {
    private static final int KILLED = 137;

    private final Path folder;
    private final Random random;
    private final Function<Path, Product> products;
    private final Map<Moment, Integer> kills = new EnumMap<>(Moment.class);
    private final Map<String, String> unbroken = new HashMap<>();
    private int trials;

    /** When a kill falls: so many milliseconds, at most, after the process has said something. */
    enum Moment {
        MIGRATION("Creating Schema History table", 250),
        COMMIT(" saved, ", 400),
        START_UP("", 1200),
        MERGE("Merging the old chunks", 120),
        COMPACTION("Compacting", 100),
        SHUTDOWN(" saved, ", 50),
        SMALL_RUNS(" done so far", 300);

        private final String cue;
        private final int millis;

        Moment(String cue, int millis) {
            this.cue = cue;
            this.millis = millis;
        }
    }

    CrashCampaign(Path folder, long seed, Function<Path, Product> products) {
        this.products = products;
        this.folder = folder;
        this.random = new Random(seed);
    }

    /** The arguments are the project's root, a scratch folder, the number of kills and the seed. */
    public static void main(String[] args) {
        CrashCampaign campaign =
                new CrashCampaign(Path.of(args[1]), args.length > 3 ? Long.parseLong(args[3]) : 1, Product::new);
        System.out.println("No progress lost, no move doubled, no repair: "
                + campaign.run(args.length > 2 ? Integer.parseInt(args[2]) : 500));
    }

    Map<Moment, Integer> run(int wanted) {
        while (kills.values().stream().mapToInt(count -> count).sum() < wanted) {
            trial();
            studyTrial();
            System.err.println("Trial " + trials + ": " + kills);
        }
        return kills;
    }

    private void trial() {
        String store = List.of("blocks", "rows", "counts").get(trials % 3);
        Product product = products.apply(folder.resolve("db" + trials));
        boolean withNeighbour = trials++ % 2 == 1;
        long count = store.equals("rows") ? 400_000 : 30_000_000_000L;
        String window = "solve legend --from 2^63-70000 --count " + count;
        String solve = window + " --name victim --store " + store;
        String expected = unbroken.computeIfAbsent(
                window,
                line -> result(
                        new Product(folder.resolve("unbroken")).json(line).get(0)));
        BigInteger reported = ZERO;
        for (Moment moment : Moment.values()) {
            if (moment == Moment.SMALL_RUNS
                    || (moment == Moment.MERGE && store.equals("rows"))
                    || (moment == Moment.COMPACTION && !product.isOnFile())) {
                continue;
            }
            String options = " --verbose --checkpoint 2ms --threads " + (1 + random.nextInt(3));
            boolean exists = moment.compareTo(Moment.COMMIT) > 0;
            prepare(product, moment);
            try (Child neighbour = withNeighbour && moment == Moment.COMMIT
                            ? product.start("solve rings --rings 60 --name neighbour" + options)
                            : null;
                    Child victim = product.start((exists ? "resume victim" : solve) + options)) {
                kill(victim, moment);
                reported = reported.max(victim.reported());
                if (neighbour != null) {
                    kill(neighbour, moment);
                    checkNothingLost(product, "neighbour", neighbour.reported(), true);
                }
            }
            if (moment != Moment.MIGRATION) {
                checkNothingLost(product, "victim", reported, moment == Moment.COMMIT);
            }
        }
        JsonNode finished = product.json("resume victim").get(0);
        product.ok("verify victim");
        String run = " WHERE run = " + finished.get("id");
        check(result(finished), expected);
        check(
                product.sql("SELECT (SELECT SUM(moves) FROM timings" + run + "), (SELECT COUNT(*) FROM moves" + run
                                + ")")
                        .get(0),
                count + " " + (store.equals("rows") ? count : 0));
        product.file().toFile().delete();
    }

    /** A study whose runs share commits. Every run that it has reported is there after a kill, and none is done twice. */
    private void studyTrial() {
        Path file = folder.resolve("small.toml");
        Uncheck.run(() -> Files.writeString(
                file, "[[solve]]\npuzzle = 'hanoi'\narcs = 'all'\ndisks = '1..12'\nmethod = 'composed'\nprove = true"));
        String expected = unbroken.computeIfAbsent(
                "study", unused -> results(new Product(folder.resolve("unbroken")).json("study", file)));
        Product product = products.apply(folder.resolve("study" + trials));
        for (int kill = 0; kill < 2; kill++) {
            try (Child victim = product.start("study --verbose --threads " + (1 + random.nextInt(3)), file)) {
                kill(victim, Moment.SMALL_RUNS);
                int kept = product.json("runs --status completed").size();
                if (kept < victim.reportedRuns()) {
                    throw new AssertionError(
                            victim.reportedRuns() + " runs had been reported, and " + kept + " are there");
                }
            }
        }
        check(results(product.json("study", file)), expected);
        check(product.sql("SELECT COUNT(*), COUNT(DISTINCT run) FROM timings").get(0), "216 216");
        product.ok("verify --all");
        product.ok("status");
        product.file().toFile().delete();
    }

    private static String results(JsonNode runs) {
        return runs.valueStream()
                .map(run -> result(run) + " " + run.get("proof"))
                .collect(Collectors.joining("\n"));
    }

    private void prepare(Product product, Moment moment) {
        if (moment == Moment.START_UP && product.isOnFile() && random.nextBoolean()) {
            // The file then reuses its space at once, as any does after 45 s.
            product.sql("SET RETENTION_TIME 0");
        } else if (moment == Moment.MERGE) {
            product.sql("UPDATE chunk SET started_at = started_at - INTERVAL '1' DAY");
        } else if (moment == Moment.COMPACTION) {
            product.sql(
                    "CREATE TABLE ballast AS SELECT SECURE_RAND(1000) FROM SYSTEM_RANGE(1, 12000); CHECKPOINT; DROP TABLE ballast");
        }
    }

    private void kill(Child child, Moment moment) {
        child.awaitMessage(moment.cue);
        if (moment == Moment.SHUTDOWN) {
            child.signal("TERM");
        }
        LockSupport.parkNanos(random.nextLong(moment.millis * 1_000_000L));
        Outcome outcome = child.kill();
        if (outcome.err().contains("while Benares was using it")) {
            throw new AssertionError("A false alarm: " + outcome.err());
        }
        if (outcome.exitCode() == KILLED) {
            kills.merge(moment, 1, Integer::sum);
        } else if (outcome.exitCode() != 143) {
            outcome.expect(0);
        }
    }

    private static void checkNothingLost(Product product, String name, BigInteger reported, boolean wasWorking) {
        JsonNode run = product.json("show", name);
        String status = run.get("status").asString();
        if (new BigInteger(run.get("measured").asString()).compareTo(reported) < 0
                || !status.matches(wasWorking ? "interrupted" : "interrupted|paused|completed")) {
            throw new AssertionError(reported + " moves had been reported, but after the kill: " + run);
        }
        product.ok("verify", name);
    }

    private static String result(JsonNode run) {
        return run.get("measured").asString() + " " + run.get("checksum").asString() + " "
                + run.get("verdict").asString();
    }

    private static void check(String found, String expected) {
        if (!found.equals(expected)) {
            throw new AssertionError("Found " + found + ", where an unbroken run has " + expected);
        }
    }
}
