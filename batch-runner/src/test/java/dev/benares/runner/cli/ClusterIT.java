package dev.benares.runner.cli;

import static java.math.BigInteger.ZERO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import com.rabbitmq.client.GetResponse;
import dev.benares.Solving;
import dev.benares.Textbook;
import dev.benares.runner.database.Database;
import dev.benares.runner.kind.Span;
import dev.benares.runner.remote.Messages;
import dev.benares.runner.store.AttemptId;
import java.io.IOException;
import java.math.BigInteger;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A manager and workers as real processes, on real servers. */
@Tag("campaign")
class ClusterIT extends ProductTest {
    private final List<Child> children = new ArrayList<>();
    private String broker;

    @Override
    protected Product newProduct(Path database) {
        broker = Servers.get().broker();
        return new Product(database).onPostgres();
    }

    @AfterEach
    void endChildren() {
        children.forEach(child -> System.err.println(child.messages()));
        children.forEach(Child::close);
    }

    private Child start(String line) {
        Child child = benares.start(line + " --broker", broker);
        children.add(child);
        return child;
    }

    private Child worker(String name) {
        return start("worker --threads 1 --name " + name);
    }

    /** Waits until the unbroken stretch has passed all that was stored, or under way, until now. */
    private void awaitNoGap() {
        for (int round = 0; round < 2; round++) {
            BigInteger furthest = new BigInteger(benares.sql("SELECT COALESCE(MAX(last_move), 0) FROM timings")
                    .get(0));
            Child.await(
                    "progress past " + furthest,
                    () -> benares.json("runs").values().stream()
                            .anyMatch(run -> measured(run).compareTo(furthest) > 0));
        }
    }

    @Test
    void everyMishapLeavesTheCountAndChecksumOfASingleProcess() {
        benares.ok("solve legend --for 1ms");
        Child manager = start("resume legend --checkpoint 200ms").awaitMessage("Waiting for a worker");
        Child killed = worker("killed");
        Child frozen = worker("frozen");
        Child.await(
                "both workers", () -> benares.json("show legend").get("workers").size() == 2);

        killed.kill();
        worker("late");
        awaitNoGap();

        frozen.signal("STOP");
        Child.await(
                "the frozen worker to lose its lease",
                () -> consumers() == 1
                        && benares.json("show legend").get("workers").size() == 3);
        awaitNoGap();
        frozen.signal("CONT");
        Child.await("its return", () -> consumers() == 2);

        manager.kill();
        Child.await(
                "the death to show",
                () -> fields(benares.json("show legend"), "status").equals("interrupted"));
        manager = start("resume legend --checkpoint 200ms");
        // Workers still finish the dead manager's requests, so progress alone does not show that this one has
        // connected.
        Child.await(
                "its attempt",
                () -> fields(benares.json("show legend"), "attempts").equals("3"));
        awaitNoGap();

        for (String server : List.of("broker", "postgres")) {
            Servers.get().control("restart-" + server);
            awaitNoGap();
        }
        benares.ok("stop legend");
        manager.finish().expect(0);

        JsonNode run = benares.json("resume legend --for 2s").get(0);
        JsonNode single = new Product(folder.resolve("single"))
                .json("solve legend --method composed --count", measured(run))
                .get(0);
        assertThat(fields(run, "measured", "checksum")).isEqualTo(fields(single, "measured", "checksum"));
        assertThat(benares.sql("SELECT SUM(moves) FROM timings WHERE last_move <= " + measured(run)))
                .containsExactly(measured(run).toString());
        benares.ok("verify legend");
        assertThat(benares.ok("show legend")).contains("worker killed", "worker frozen", "worker late");
    }

    @Test
    void seriesStayWithTheirWorkersAndAKilledOnesGoOnElsewhere() throws IOException {
        Child killed = worker("killed");
        worker("other").awaitMessage("ready");
        Path file = Files.writeString(
                folder.resolve("study.toml"),
                "[[solve]]\npuzzle = 'hanoi'\narcs = 'all'\ndisks = '1..4'\nprove = true\n[[census]]\npuzzle = 'rings'\nrings = 5");
        killed.awaitMessage("ready");
        JsonNode small = benares.json("study", file, "--broker", broker);
        assertThat(small.findValuesAsString("verdict")).hasSize(73).containsOnly("match");
        assertThat(small.valueStream()
                        .filter(run -> fields(run, "rule").equals("arcs"))
                        .collect(Collectors.groupingBy(
                                run -> fields(run, "arcs"),
                                Collectors.mapping(
                                        run -> run.at("/workers/0/name").asString(), Collectors.toSet())))
                        .values())
                .allMatch(names -> names.size() == 1)
                .contains(Set.of("killed"), Set.of("other"));

        Child manager = start(
                "solve hanoi --pegs 4 --rule adjacent,star --disks 13 --method composed --checkpoint 50ms --json");
        Child.await("both searches", () -> benares.json("runs --status running").size() == 2);
        killed.kill();
        JsonNode runs = manager.finish().expect(0).json();
        assertThat(runs.findValuesAsString("verdict")).containsExactly("match", "match");
        assertThat(runs.findValuesAsString("attempts")).containsExactlyInAnyOrder("1", "2");
        benares.ok("verify --all");
    }

    @Test
    void aWorkersObjectionIsStoredAndEndsTheRun() {
        benares.ok("runs");
        Signals signals = new Signals();
        Child manager = start("solve hanoi --disks 40").awaitMessage("Waiting for a worker");
        benares.withPuzzles(Solving.illegalOnce(40));
        CompletableFuture<Outcome> worker = CompletableFuture.supplyAsync(
                () -> benares.run(signals, "worker --threads 1 --name faulty --broker", broker));
        assertThat(manager.finish().expect(1).err()).contains("is illegal", "on worker faulty");
        signals.pause().request();
        worker.join().expect(0);
        assertThat(fields(benares.json("show 1"), "status", "verdict", "attempts"))
                .isEqualTo("failed mismatch 1");
    }

    @Test
    void aKilledManagersStudyIsMissedBeforeItsFirstRunAndASecondOneFindsTheWorkerWithTheJournal() {
        benares.ok("runs");
        String line = "solve hanoi --pegs 4 --rule star --disks 15 --method composed --budget 1h --name star";
        start(line).awaitMessage("Waiting for a worker").kill();
        Child.await("the death to show", () -> benares.run("status").out().contains("(solve star) was interrupted"));
        worker("first").awaitMessage("ready");
        benares.ok(line + " --for 2s --broker", broker);
        worker("second").awaitMessage("ready");
        for (int again = 0; again < 2; again++) {
            benares.ok(line + " --for 1s --broker", broker);
            assertThat(benares.sql("SELECT worker FROM worker_share")).containsExactly("first");
        }
        benares.ok("status");
    }

    @Test
    void workersShareOneBoard() {
        worker("one");
        worker("two").awaitMessage("ready");
        String line = "solve slide --heuristic manhattan --checkpoint 20ms --board";
        String board = "0 3 2 1/8 7 6 5/4 10 9 11";
        JsonNode remote = benares.json(line, board, "--broker", broker).get(0);
        assertThat(remote.get("workers").findValuesAsString("name")).containsExactlyInAnyOrder("one", "two");
        assertThat(fields(remote, "measured", "checksum"))
                .isEqualTo(fields(
                        new Product(folder.resolve("single")).json(line, board).get(0), "measured", "checksum"))
                .startsWith("45 ");
    }

    @Test
    void workersFinishRingsRowsAndBoardsAndServeNoOtherDatabase() throws IOException {
        worker("one");
        worker("two").awaitMessage("ready");
        Path boards =
                Files.writeString(folder.resolve("boards"), "8 6 7/2 5 4/3 0 1\n2 1/3 0\n0 3 2 1/8 7 6 5/4 11 10 9\n");
        for (String solve : List.of(
                "rings --rings 30",
                "hanoi --disks 30 --pegs 4 --rule cyclic",
                "hanoi --disks 26 --pegs 4 --rule cyclic --search",
                "hanoi --disks 14 --store rows",
                "slide --checkpoint 20ms --boards " + boards)) {
            JsonNode remote =
                    benares.json("solve " + solve + " --broker", broker).get(0);
            assertThat(fields(remote, "status", "measured", "checksum"))
                    .isEqualTo(fields(
                            new Product(folder.resolve("single"))
                                    .json("solve " + solve)
                                    .get(0),
                            "status",
                            "measured",
                            "checksum"));
            assertThat(remote.get("workers").values().stream()
                            .map(share -> new BigInteger(share.get("moves").asString()))
                            .reduce(ZERO, BigInteger::add))
                    .isEqualTo(measured(remote));
            benares.ok("verify latest");
        }
        Outcome other = new Product(folder.resolve("other"))
                .onPostgres()
                .run("solve legend --for 1s --json --broker", broker)
                .expect(0);
        assertThat(other.err()).contains("Waiting for a worker");
        assertThat(measured(other.json().get(0))).isZero();
    }

    @Test
    void aMessageThatComesTwiceChangesNothingAndABadOneIsSetAside() throws Exception {
        benares.ok("runs");
        Child manager = start("solve hanoi --disks 30 --json").awaitMessage("Waiting for a worker");
        try (Connection connection = connect()) {
            Channel channel = connection.createChannel();
            Messages.Request request = new Messages.Request(
                    -1,
                    "nowhere",
                    1,
                    Duration.ofSeconds(1),
                    List.of(new Messages.Part(new AttemptId(1, 1), Span.of(1, 1 << 22))));
            byte[] first = Messages.encode(request, identity());
            byte[] foreign = Messages.encode(request, "another");
            for (byte[] body : List.of(
                    first, first, foreign, "{\"version\":1}".getBytes(UTF_8), new byte[] {(byte) 0xAC, (byte) 0xED})) {
                channel.basicPublish("", queue("requests"), null, body);
            }
            worker("one");
            assertThat(fields(manager.finish().expect(0).json().get(0), "verdict", "checksum"))
                    .isEqualTo("match " + Textbook.checksum(30));
            List<String> reasons = new ArrayList<>();
            for (GetResponse aside = channel.basicGet(queue("set-aside"), true);
                    aside != null;
                    aside = channel.basicGet(queue("set-aside"), true)) {
                reasons.add(aside.getProps().getHeaders().get("reason").toString());
            }
            assertThat(reasons)
                    .containsExactly(
                            "it is for another database",
                            "it is of version 1, and this Benares reads 3",
                            "it is not the JSON that Benares sends");
        }
        assertThat(benares.sql("SELECT SUM(moves) FROM timings")).containsExactly("1073741823");
    }

    @Test
    void aLaptopsRunsMoveToTheServer() {
        Product laptop = new Product(folder.resolve("laptop"));
        for (String line : List.of(
                "solve legend --for 1ms",
                "solve hanoi --disks 5",
                "solve slide --board 1,2/0,3",
                "census slide --shape 3x3 --for 1ms",
                "schedule add x --every 1h -- solve hanoi --disks 50")) {
            laptop.ok(line);
        }
        laptop.ok("backup", folder.resolve("backup"));
        assertThat(benares.ok("restore --json", folder.resolve("backup"))).isEqualTo(laptop.ok("runs --json"));
        assertThat(benares.ok("schedule list")).isEqualTo(laptop.ok("schedule list"));
        benares.ok("resume legend --for 1ms");
        assertThat(fields(benares.json("resume 4").get(0), "verdict")).isEqualTo("match");
        assertThat(fields(benares.json("solve hanoi --disks 1").get(0), "id")).isEqualTo("5");
        List.of(1, 2, 3, 4).forEach(run -> benares.ok("verify", run));
    }

    @Test
    void aWrongPasswordOrAServerThatIsDownGivesOneLine() throws IOException {
        int closedPort;
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closedPort = socket.getLocalPort();
        }
        Map<String, String> refusals = Map.of(
                "runs --db " + benares.location().replaceFirst("password=.*", "password=s3cret"),
                        "refused the user or the password",
                "runs --db jdbc:postgresql://127.0.0.1:" + closedPort + "/x?password=s3cret", "no server answers",
                "solve legend --broker " + broker.replaceFirst(":p\\w+@", ":s3cret@"),
                        "refused the user or the password",
                "worker --broker amqp://u:s3cret@127.0.0.1:" + closedPort, "no broker answers");
        refusals.forEach(
                (line, reason) -> assertThat(benares.run(line).expect(2).err())
                        .hasLineCount(1)
                        .contains(reason)
                        .doesNotContain("s3cret"));
        assertThat(benares.json("runs")).isEmpty();
    }

    private String identity() {
        try (Database database = benares.open()) {
            return database.instance();
        }
    }

    private String queue(String purpose) {
        return "benares." + identity() + "." + purpose;
    }

    private Connection connect() throws Exception {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setUri(broker);
        return factory.newConnection();
    }

    private long consumers() {
        try (Connection connection = connect()) {
            return connection.createChannel().consumerCount(queue("requests"));
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
