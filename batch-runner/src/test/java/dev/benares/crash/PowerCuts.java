package dev.benares.crash;

import dev.benares.runner.cli.Child;
import dev.benares.runner.cli.Product;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.springframework.util.FileSystemUtils;

/**
 * Records real commands, replays them on a {@link SimulatedDisk}, cuts the power at seeded moments, and opens what is
 * left. Started by {@code batch-runner/power-cuts}.
 */
public final class PowerCuts {
    private static final Pattern SAVED =
            Pattern.compile("run (\\d+)[^:\\n]*: ([\\d,]+) of [\\d,]+ (?:moves|positions) saved");
    private static final Pattern RESULT = Pattern.compile("\\{\"id\":(\\d+),\"name\".*?\"measured\":\"(\\d+)\"");
    private static final String WORK = " --verbose --json --checkpoint 5ms --for 400ms";

    private final Path jar;
    private final Path folder;
    private final Random random;
    private final List<String> losses = new ArrayList<>();

    /** What is going on when the power fails. */
    enum Scene {
        FIRST_SOLVE,
        REUSED_SPACE,
        ROWS,
        MERGE,
        COMPACTION,
        MIGRATION,
        BACKUP,
        RESTORE,
        SMALL_RUNS
    }

    PowerCuts(Path jar, Path folder, long seed) {
        this.jar = jar;
        this.folder = folder;
        this.random = new Random(seed);
    }

    /** The arguments are the project's root, a scratch folder, the number of cuts, the seed, and another jar to try. */
    public static void main(String[] args) throws IOException {
        Path jar = Path.of(args.length > 4 ? args[4] : System.getProperty("benares.jar"));
        PowerCuts cuts = new PowerCuts(jar, Path.of(args[1]), args.length > 3 ? Long.parseLong(args[3]) : 1);
        int each = (args.length > 2 ? Integer.parseInt(args[2]) : 10_000) / Scene.values().length;
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "off");
        for (Scene scene : Scene.values()) {
            List<String> losses = cuts.run(scene, each, call -> true);
            System.out.println(scene + ": " + losses.size() + " of " + each + " cuts lost something. "
                    + losses.stream().findFirst().orElse(""));
        }
        System.exit(cuts.losses.isEmpty() ? 0 : 1);
    }

    /** Returns what the cuts lost. The disk hears only the calls that {@code heard} lets through. */
    List<String> run(Scene scene, int cuts, Predicate<Call> heard) throws IOException {
        Path root = Files.createTempDirectory(folder, "disk").toRealPath();
        Product product = new Product(root.resolve("db"));
        List<String> lines = prepare(scene, product);
        Map<Long, BigInteger> promised = new HashMap<>();
        if (Files.exists(product.file()) && scene != Scene.MIGRATION) {
            note(setUp(product, "runs --json"), promised);
        }
        if (scene == Scene.MIGRATION) {
            note(Files.readString(release().resolve("runs.json")), promised);
        }
        promised.keySet().removeIf(id -> lines.contains("delete " + id + " --yes"));
        SimulatedDisk disk = new SimulatedDisk(root);
        List<Call> calls = new ArrayList<>();
        for (String line : lines) {
            calls.addAll(Tracer.trace(jar, root, line));
        }
        int before = losses.size();
        replay(calls.stream().filter(heard).toList(), cuts, disk, promised);
        if (!Arrays.equals(disk.cached(product.file()), Files.readAllBytes(product.file()))) {
            throw new AssertionError("The trace misses writes: replayed whole, it does not give the real file");
        }
        FileSystemUtils.deleteRecursively(root);
        return List.copyOf(losses.subList(before, losses.size()));
    }

    private static Path release() {
        return Path.of(System.getProperty("benares.releases", "src/test/releases"), "0.1.0");
    }

    /** Sets the scene, and returns the commands to record. */
    private List<String> prepare(Scene scene, Product product) throws IOException {
        Path backup = product.database().resolveSibling("backup.zip");
        Path study = folder.resolve("small.toml");
        if (scene == Scene.FIRST_SOLVE) {
            return List.of("solve legend" + WORK);
        } else if (scene == Scene.MIGRATION) {
            try (ZipFile zip = new ZipFile(release().resolve("backup.zip").toFile())) {
                Files.copy(zip.getInputStream(zip.entries().nextElement()), product.file());
            }
            product.sql("DELETE FROM \"flyway_schema_history\" WHERE \"version\" <> '1'");
            return List.of("db");
        }
        setUp(product, "solve legend --checkpoint 1ms --for 300ms");
        // The file then reuses its space at once, as any does after 45 s.
        product.sql("SET RETENTION_TIME 0");
        switch (scene) {
            case MERGE -> product.sql("UPDATE chunk SET started_at = started_at - INTERVAL '1' DAY");
            case COMPACTION -> setUp(product, "solve hanoi --disks 19 --store rows");
            case SMALL_RUNS ->
                Files.writeString(study, "[[solve]]\npuzzle = 'hanoi'\narcs = 'all'\ndisks = '1..6'\nprove = true");
            case RESTORE -> {
                Product ahead = new Product(product.database().resolveSibling("ahead"));
                setUp(product, "backup " + backup);
                setUp(ahead, "restore " + backup);
                setUp(ahead, "resume --for 1ms");
                setUp(ahead, "backup --yes " + backup);
            }
            default -> {}
        }
        return switch (scene) {
            case ROWS -> List.of("solve rings --rings 15 --store rows" + WORK, "census slide --shape 3x3" + WORK);
            case SMALL_RUNS -> List.of("study " + study + " --verbose --json");
            case MERGE -> List.of("solve hanoi --disks 3" + WORK);
            case COMPACTION -> List.of("delete 2 --yes", "resume legend" + WORK);
            case BACKUP -> List.of("backup " + backup, "resume legend --json --for 1ms", "backup --yes " + backup);
            case RESTORE -> List.of("restore --yes --json " + backup, "resume legend --json --for 1ms");
            default -> List.of("resume legend" + WORK, "resume legend" + WORK);
        };
    }

    /** By the jar that is being tried, whose format may be an older one. */
    private String setUp(Product product, String line) {
        List<String> command = new ArrayList<>(List.of(Child.JAVA, "-XX:TieredStopAtLevel=1", "-jar", jar.toString()));
        command.addAll(List.of(line.split(" ")));
        try (Child child = Child.start(command, product.database())) {
            return child.finish().expect(0).out();
        }
    }

    private void replay(List<Call> calls, int cuts, SimulatedDisk disk, Map<Long, BigInteger> promised)
            throws IOException {
        // A large file is many writes in a row, which would take nearly every cut.
        int[] moments = IntStream.range(0, calls.size())
                .filter(i -> !(calls.get(i) instanceof Call.Write
                        && i + 1 < calls.size()
                        && calls.get(i + 1) instanceof Call.Write
                        && i % 16 > 0
                        && !((Call.Write) calls.get(i)).path().toString().endsWith(".mv.db")))
                .toArray();
        int done = 0;
        boolean backedUp = false;
        int runsDone = 0;
        for (int moment : random.ints(cuts, 0, moments.length)
                .map(i -> moments[i])
                .sorted()
                .toArray()) {
            for (; done <= moment; done++) {
                disk.apply(calls.get(done));
                if (calls.get(done) instanceof Call.Say said) {
                    note(said.text(), promised);
                    runsDone = Math.max(runsDone, Child.runsDoneIn(said.text()));
                    backedUp |= said.text().startsWith("Wrote ");
                }
            }
            Path image = folder.resolve("image");
            disk.cut(random, image);
            try {
                inspect(image, promised, backedUp);
                if (runsDone > 0
                        && new Product(image.resolve("db"))
                                        .json("runs --status completed")
                                        .size()
                                < runsDone) {
                    throw new AssertionError("Some of the " + runsDone + " runs that had been reported are not done");
                }
            } catch (AssertionError | IOException e) {
                losses.add("After call " + moment + ": " + e.getMessage());
            }
            FileSystemUtils.deleteRecursively(image);
        }
        calls.subList(done, calls.size()).forEach(disk::apply);
    }

    private static void note(String said, Map<Long, BigInteger> promised) {
        Stream.of(SAVED, RESULT)
                .flatMap(pattern -> pattern.matcher(said).results())
                .forEach(found -> promised.merge(
                        Long.valueOf(found.group(1)),
                        new BigInteger(found.group(2).replace(",", "")),
                        BigInteger::max));
    }

    private void inspect(Path image, Map<Long, BigInteger> promised, boolean backedUp) throws IOException {
        Product product = new Product(image.resolve("db"));
        Map<Long, BigInteger> found = new HashMap<>();
        note(product.ok("runs --json"), found);
        promised.forEach((id, moves) -> {
            if (!found.containsKey(id) || found.get(id).compareTo(moves) < 0) {
                throw new AssertionError("Run " + id + " had reported " + moves + ", and has " + found.get(id));
            }
        });
        // Of many runs, one stands for the rest.
        List<Long> ids = List.copyOf(new TreeSet<>(promised.keySet()));
        for (long id : ids.size() > 3 ? List.of(ids.get(random.nextInt(ids.size()))) : ids) {
            product.ok("verify", id);
        }
        if (!ids.isEmpty() && random.nextInt(10) == 0) {
            product.ok("resume --for 1ms");
        }
        if (backedUp && !Files.exists(image.resolve("backup.zip"))) {
            throw new AssertionError("A backup that had been reported is gone");
        }
        for (File archive : image.toFile().listFiles((parent, name) -> name.endsWith(".zip"))) {
            try (ZipInputStream zip = new ZipInputStream(new BufferedInputStream(new FileInputStream(archive)))) {
                if (zip.getNextEntry() == null || zip.transferTo(OutputStream.nullOutputStream()) == 0) {
                    throw new AssertionError(archive.getName() + " is not whole");
                }
            }
        }
    }
}
