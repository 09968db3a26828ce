package dev.benares.runner.database;

/** The things that one process at a time may work on. */
public enum Holdable {
    RUN(1),
    SCHEDULE(2),
    /** There is one, which shows that a scheduler runs. */
    SCHEDULER(3),
    RECEIVER(4),
    JOB(5);

    /** Part of its locks' names. 0 belongs to the turns. */
    public final int number;

    Holdable(int number) {
        this.number = number;
    }

    public long firstSlot() {
        return (long) number << 40;
    }
}
