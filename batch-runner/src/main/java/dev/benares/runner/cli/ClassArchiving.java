package dev.benares.runner.cli;

import java.util.List;
import java.util.Map;

/** Runs the usual commands once, in one process, so that the launcher can archive the classes that they load. */
final class ClassArchiving {
    private static final List<String> LINES = List.of(
            "predict hanoi --disks 64",
            "peek hanoi --disks 64 --at 2^63",
            "predict rings --rings 9 --json",
            "peek rings --rings 9 --at 1 --json",
            "trace hanoi --disks 3",
            "check hanoi --disks 0 --moves -",
            "solve hanoi --disks 4",
            "solve hanoi --disks 17,21 --json",
            "show latest",
            "moves latest --count 1",
            "verify latest",
            "solve slide --board 1,2,3/4,5,6/7,0,8 --heuristic small");

    private ClassArchiving() {}

    /** The argument is a database that may be thrown away. */
    public static void main(String[] args) {
        Environment environment = Main.prepare(Map.of("BENARES_DB", args[0]));
        LINES.forEach(line -> Cli.run(environment, line.split(" ", -1)));
        environment.signals().finished();
    }
}
