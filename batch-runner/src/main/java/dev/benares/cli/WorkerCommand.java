package dev.benares.cli;

import dev.benares.report.runs.Figures;
import dev.benares.report.json.Json;
import dev.benares.report.runs.Names;

import dev.benares.broker.Broker;
import dev.benares.broker.BrokerAddress;
import dev.benares.jobs.WorkOptions;
import dev.benares.jobs.Worker;
import dev.benares.jobs.Workplace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Works for the solves of a database. */
@Command(
        name = "worker",
        description = "Do work for every solve on this database that was started with --broker, until stopped.",
        footer = "  benares worker --db jdbc:postgresql://db.example/benares --broker amqp://mq.example")
final class WorkerCommand extends StoreAction {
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
    private String name = defaultName();

    private static String defaultName() {
        try {
            return Files.readString(Path.of("/proc/sys/kernel/hostname")).strip() + "-"
                    + ProcessHandle.current().pid();
        } catch (IOException e) {
            return "worker-" + ProcessHandle.current().pid();
        }
    }

    @Override
    public Integer call() {
        Names.check(name);
        BrokerAddress address = root().broker(broker);
        WorkOptions options = new WorkOptions(threads, WorkOptions.usual().checkpoint(), null, address);
        return withStore(store -> {
            Workplace workplace = workplace(store);
            Worker worker = new Worker(workplace, name);
            try (Broker connected = new Broker(address, store.database().identity(), terminal()::say)) {
                root().environment().signals().awaitWork();
                connected.serve(options.threads(), worker::serve);
                terminal().say("Worker " + name + " is ready, with " + Figures.count(threads, "thread") + ".");
                while (!workplace.pause().isRequested()) {
                    store.database().throwIfLost();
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
