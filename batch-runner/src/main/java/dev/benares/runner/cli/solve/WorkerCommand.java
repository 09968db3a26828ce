package dev.benares.runner.cli.solve;

import dev.benares.core.options.Option;
import dev.benares.core.runs.Figures;
import dev.benares.core.runs.Names;
import dev.benares.report.json.Json;
import dev.benares.runner.app.WorkOptions;
import dev.benares.runner.cli.DatabaseAction;
import dev.benares.runner.cli.ExitCode;
import dev.benares.runner.database.Access;
import dev.benares.runner.remote.Broker;
import dev.benares.runner.remote.BrokerAddress;
import dev.benares.runner.remote.Worker;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** Works for the solves of a database. */
@Command(
        name = "worker",
        description = "Do work for every solve on this database that was started with --broker, until stopped.",
        footer = "  benares worker --db jdbc:postgresql://db.example/benares --broker amqp://mq.example")
public final class WorkerCommand extends DatabaseAction {
    @CommandLine.Option(
            names = "--broker",
            required = true,
            paramLabel = "URL",
            order = 1,
            description = "RabbitMQ, as amqp://HOST:PORT.")
    private String broker = "";

    @CommandLine.Option(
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
    public List<Option<?>> options() {
        return List.of(WorkOptions.THREADS);
    }

    @Override
    public Integer call() {
        String name = given == null ? defaultName() : given;
        Names.check(name);
        BrokerAddress address = BrokerAddress.of(broker, root().settings());
        int threads = WorkOptions.of(values(), root().settings()).threads();
        return withSession(Access.WORK, session -> {
            long served;
            try (Broker connected = new Broker(address, session.store().database()::instance, terminal()::say)) {
                root().environment().signals().awaitWork();
                served = new Worker(session.services(), name, threads)
                        .serve(
                                connected,
                                () -> terminal()
                                        .say("Worker " + name + " is ready, with " + Figures.count(threads, "thread")
                                                + "."));
            }
            print(
                    () -> new Json().with("name", name).with("requests", served),
                    () -> "Stopped after " + Figures.count(served, "request") + ".\n");
            return ExitCode.DONE;
        });
    }
}
