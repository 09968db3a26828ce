package dev.benares.bench;

/** The baseline of the commands that need no database. */
public final class EmptyProgram {
    private EmptyProgram() {}

    public static void main(String[] args) {
        // Starting and ending is all that is measured.
    }
}
