package dev.benares.runner.database;

/** The things that one process at a time may work on. */
public enum Holdable {
    RUN(1),
    SCHEDULE(2);

    /** Part of its locks' names. 0 belongs to the turns. */
    public final int number;

    Holdable(int number) {
        this.number = number;
    }

    public long firstSlot() {
        return (long) number << 40;
    }
}
