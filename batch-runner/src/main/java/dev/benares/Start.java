package dev.benares;

import dev.benares.runner.cli.Main;

/** The jar's entry point. It is compiled for Java 8, so that an old Java gives a plain message and no stack trace. */
public final class Start {
    private static final int OLDEST_JAVA = 17;

    private Start() {}

    public static void main(String[] args) {
        String version = System.getProperty("java.specification.version").replaceFirst("^1\\.", "");
        if (Integer.parseInt(version) < OLDEST_JAVA) {
            System.err.println("Benares needs Java " + OLDEST_JAVA + " or later, and this is Java " + version + ", in "
                    + System.getProperty("java.home") + ". Install a newer one, or set JAVA_HOME to its folder.");
            System.exit(1);
        }
        Main.main(args);
    }
}
