package dev.benares.runner.cli.solve;

import dev.benares.report.json.Json;
import dev.benares.report.runs.Figures;
import dev.benares.report.runs.Names;
import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.batch.Services;
import dev.benares.runner.cli.Action;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.cli.Session;
import dev.benares.runner.database.Access;
import dev.benares.runner.remote.Broker;
import dev.benares.runner.remote.BrokerAddress;
import dev.benares.runner.remote.Worker;
import dev.benares.runner.threads.Daemons;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Works for the solves of a database. */
@Command(
        name = "worker",
        description = "Do work for every solve on this database that was started with --broker, until stopped.",
        footer = "  benares worker --db jdbc:postgresql://db.example/benares --broker amqp://mq.example")
public final class WorkerCommand extends Action {
    @Option(
            names = "--broker",
            required = true,
            paramLabel = "URL",
            order = 1,
            description = "RabbitMQ, as amqp://HOST:PORT.")
    private String broker = "";

    @Option(names = "--threads", paramLabel = "T", order = 2, description = "Default: all cores.")
    private int threads = WorkOptions.usual().threads();

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            order = 3,
            description = "What reports call this worker. Default: its host and process id.")
    private @Nullable String given;

    private static String defaultName() {
        String host;
        try {
            host = InetAddress.getLocalHost().getHostName();
        } catch (UnknownHostException e) {
            host = "worker";
        }
        return host + "-" + ProcessHandle.current().pid();
    }

    @Override
    public Integer call() {
        String name = given == null ? defaultName() : given;
        Names.check(name);
        BrokerAddress address = root().broker(broker);
        WorkOptions options = new WorkOptions(threads, WorkOptions.usual().checkpoint(), null, address);
        return Session.with(this, Access.WORK, session -> {
            Services services = session.services();
            Worker worker = new Worker(services, name, threads);
            try (Broker connected = new Broker(address, session.store().database()::instance, terminal()::say)) {
                root().environment().signals().awaitWork();
                connected.serve(options.threads(), worker::serve);
                terminal().say("Worker " + name + " is ready, with " + Figures.count(threads, "thread") + ".");
                Daemons.start("benares-queues", () -> worker.keepQueues(connected));
                while (!services.pause().isRequested()) {
                    session.store().database().throwIfLost();
                    LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
                }
            }
            print(
                    () -> new Json().with("name", name).with("requests", worker.served()),
                    () -> "Stopped after " + Figures.count(worker.served(), "request") + ".\n");
            return ExitCode.DONE;
        });
    }
}
