package dev.benares.runner.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.benares.runner.database.Access;
import dev.benares.runner.database.Database;
import dev.benares.runner.database.Location;
import dev.benares.runner.remote.Broker;
import dev.benares.runner.remote.BrokerAddress;
import dev.benares.runner.settings.Settings;
import java.io.IOException;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
            // The commit before the silence may be reported after it, so a checkpoint alone shows nothing.
            Child.await(
                    "its second attempt",
                    () -> fields(benares.json("show legend"), "attempts").equals("2"));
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

    private String postgres(String script) {
        String setting = "set -e; PATH=$(echo /usr/lib/postgresql/*/bin):/usr/sbin:$PATH; cd \"$0\"; ";
        List<String> command = new ArrayList<>(
                System.getProperty("user.name").equals("root")
                        ? List.of("runuser", "-u", "postgres", "--")
                        : List.<String>of());
        command.addAll(List.of("sh", "-c", setting + script, folder.toString()));
        assertThat(folder.toFile().setWritable(true, false) && folder.toFile().setExecutable(true, false))
                .isTrue();
        try (Child shell = Child.start(command, benares.database())) {
            return shell.finish().expect(0).out();
        }
    }

    private URI server() {
        return URI.create(benares.location().substring("jdbc:".length()));
    }

    private String password() {
        return server().getQuery().replaceFirst(".*password=", "");
    }

    @Test
    void aPhysicalCopyHasQueuesOfItsOwn() {
        benares.ok("runs");
        int port = Served.freePort();
        postgres("PGPASSWORD=" + password() + " pg_basebackup -c fast -N -h 127.0.0.1 -U benares -D copy -p "
                + server().getPort() + "; pg_ctl start -w -D copy -l log -o '-k . -c listen_addresses=127.0.0.1 -p "
                + port + "'");
        try (Database original = benares.open();
                Database copy = Database.open(
                        Location.of(
                                benares.location().replace(":" + server().getPort(), ":" + port),
                                new Settings(Map.of())),
                        Access.WORK,
                        notice -> {})) {
            assertThat(copy.instance()).isNotEqualTo(original.instance());
        } finally {
            postgres("pg_ctl stop -w -m immediate -D copy");
        }
    }

    @ParameterizedTest
    @CsvSource({"transaction,2", "session,0"})
    void aPoolerThatSharesSessionsIsRefused(String mode, int exitCode) throws IOException {
        int port = Served.freePort();
        Files.writeString(folder.resolve("users"), "\"benares\" \"" + password() + "\"\n");
        Files.write(
                folder.resolve("pool.ini"),
                List.of(
                        "[databases]",
                        "* = host=127.0.0.1 port=" + server().getPort(),
                        "[pgbouncer]",
                        "listen_addr = 127.0.0.1",
                        "listen_port = " + port,
                        "unix_socket_dir =",
                        "auth_type = scram-sha-256",
                        "auth_file = users",
                        "pidfile = pid",
                        "logfile = log",
                        "ignore_startup_parameters = extra_float_digits",
                        "pool_mode = " + mode));
        postgres("pgbouncer -d pool.ini; until grep -q 'process up' log; do sleep 0.1; done");
        try {
            Outcome outcome = benares.run(
                            "solve hanoi --disks 3 --db",
                            benares.location().replace(":" + server().getPort(), ":" + port))
                    .expect(exitCode);
            assertThat(outcome.err() + outcome.out()).contains(exitCode == 0 ? "match" : "pool_mode = session");
        } finally {
            postgres("kill $(cat pid)");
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
        try (Broker connected = new Broker(BrokerAddress.of(url, null, login[1]), () -> "test", notice -> {})) {
            assertThat(connected.load(Broker.REQUESTS)).isPresent();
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
                one.sql("UPDATE run SET name = 'uncommitted' WHERE id = 1").update();
                return CompletableFuture.supplyAsync(() -> {
                            assertThat(benares.ok("runs") + benares.ok("verify 1"))
                                    .doesNotContain("uncommitted");
                            return other.inRun(
                                    2,
                                    () -> other.sql("UPDATE run SET name = 'other' WHERE id = 2")
                                            .update());
                        })
                        .orTimeout(1, TimeUnit.MINUTES)
                        .join();
            });
        }
        assertThat(benares.json("runs").findValuesAsString("name")).containsExactly("uncommitted", "other");
    }
}
