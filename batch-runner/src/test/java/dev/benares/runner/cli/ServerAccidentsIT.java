package dev.benares.runner.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.runner.database.Database;
import dev.benares.runner.remote.Broker;
import dev.benares.runner.remote.BrokerAddress;
import java.io.IOException;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What befalls PostgreSQL and RabbitMQ. */
@Tag("campaign")
class ServerAccidentsIT extends ProductTest {
    @Override
    protected Product newProduct(Path database) {
        return new Product(database).onPostgres();
    }

    @Test
    void aConnectionThatDiesSilentlyIsGivenUpAndTheSolveGoesOn() throws IOException {
        int port = URI.create(benares.location().substring("jdbc:".length())).getPort();
        try (Relay relay = new Relay(port);
                Child solve = Child.start(
                        List.of(),
                        benares.database(),
                        Product.words(
                                "solve legend --threads 1 --checkpoint 100ms --verbose --db",
                                benares.location().replace(":" + port, ":" + relay.port()) + "&prepareThreshold=0"))) {
            solve.awaitCheckpoint();
            relay.silenceOn("INSERT INTO chunk");
            Child.await("the silence", relay::hasSilenced);
            assertThat(solve.awaitCheckpoint().isAlive()).isTrue();
            assertThat(fields(benares.json("stop legend"), "status", "attempts"))
                    .isEqualTo("paused 2");
        }
        benares.ok("verify legend");
    }

    @Test
    void aBackupTakesNoTurn() {
        benares.ok("solve hanoi --disks 12 --store rows");
        Path backup = folder.resolve("backup");
        try (Database database = benares.open()) {
            // The turn is kept for the whole of the backup.
            database.atomically(() -> {
                database.jdbc().execute("SET LOCAL idle_in_transaction_session_timeout = 0");
                CompletableFuture.runAsync(() -> benares.ok("backup", backup))
                        .orTimeout(1, TimeUnit.MINUTES)
                        .join();
            });
        }
        Product restored = new Product(folder.resolve("restored"));
        restored.ok("restore", backup);
        restored.ok("verify 1");
    }

    @Test
    void theQueuesAreNamedAfterTheServerToo() {
        String server =
                benares.sql("SELECT system_identifier FROM pg_control_system()").get(0);
        try (Database database = benares.open()) {
            String identity = database.identity();
            String rest = benares.sql("SELECT datname || oid FROM pg_database WHERE datname = current_database()")
                    .get(0);
            assertThat(identity)
                    .isEqualTo(UUID.nameUUIDFromBytes(
                                    (benares.sql("SELECT seed FROM queue_seed").get(0) + server + rest).getBytes(UTF_8))
                            .toString());
        }
    }

    @Test
    void aRefusalNamesItsRealCause() {
        String user = "u" + UUID.randomUUID().toString().replace("-", "");
        String database = benares.sql("SELECT current_database()").get(0);
        benares.sql(
                "CREATE USER " + user + " PASSWORD 's3cret'; REVOKE CONNECT ON DATABASE " + database + " FROM PUBLIC");
        String broker = Servers.get().broker();
        Map.of(
                        "runs --db " + benares.location() + "&sslmode=require",
                        "does not support SSL",
                        "runs --db " + benares.location().replaceFirst("user=.*", "user=" + user + "&password=s3cret"),
                        "permission denied",
                        "worker --broker " + broker + "/absent",
                        "vhost absent not found",
                        "worker --broker " + broker.replace("amqp:", "amqps:"),
                        "TLS")
                .forEach((line, cause) -> assertThat(benares.run(line).expect(2).err())
                        .contains(cause)
                        .hasLineCount(1)
                        .doesNotContain("s3cret", "the password.", "no server answers"));
    }

    @Test
    void aUserInTheBrokersUrlTakesThePasswordFromTheVariable() {
        URI broker = URI.create(Servers.get().broker());
        String[] login = broker.getUserInfo().split(":");
        String url = broker.toString().replace(broker.getUserInfo(), login[0]);
        try (Broker connected = new Broker(BrokerAddress.of(url, null, login[1]), "test", notice -> {})) {
            assertThat(connected.load()).isPresent();
        }
    }

    @Test
    void aDiskAlarmIsToldAndStopStillWorks() {
        String broker = " --broker " + Servers.get().broker();
        try (Child worker = benares.start("worker --threads 1" + broker);
                Child manager = benares.start("solve legend --checkpoint 100ms --verbose" + broker)
                        .awaitCheckpoint()) {
            Servers.get().control("alarm-broker");
            try {
                Child.await("the news", () -> (manager.messages() + worker.messages()).contains("low on disk"));
                assertThat(fields(benares.json("stop legend"), "status")).isEqualTo("paused");
                manager.finish().expect(0);
                try (Child again = benares.start("resume --checkpoint 100ms --verbose" + broker)
                        .awaitMessage("low on disk")) {
                    Servers.get().control("calm-broker");
                    BigInteger before = measured(benares.json("show legend"));
                    Child.await("progress", () -> again.reported().compareTo(before) > 0);
                }
            } finally {
                Servers.get().control("calm-broker");
            }
        }
        benares.ok("verify legend");
    }

    @Test
    void aWriterKeepsNeitherReadersNorOtherRunsWaiting() {
        benares.ok("solve hanoi --disks 3..4");
        try (Database one = benares.open();
                Database other = benares.open()) {
            one.inRun(1, () -> {
                one.jdbc().update("UPDATE run SET name = 'uncommitted' WHERE id = 1");
                return CompletableFuture.supplyAsync(() -> {
                            assertThat(benares.ok("runs") + benares.ok("verify 1"))
                                    .doesNotContain("uncommitted");
                            return other.inRun(
                                    2, () -> other.jdbc().update("UPDATE run SET name = 'other' WHERE id = 2"));
                        })
                        .orTimeout(1, TimeUnit.MINUTES)
                        .join();
            });
        }
        assertThat(benares.json("runs").findValuesAsString("name")).containsExactly("uncommitted", "other");
    }
}
