package dev.benares.database;

/** The things that one process at a time may work on. */
public enum Holdable {
    RUN(1L << 40),
    SCHEDULE(2L << 40);

    /** Its locks in the lock file begin here. The lowest belong to the turns. */
    final long firstSlot;

    Holdable(long firstSlot) {
        this.firstSlot = firstSlot;
    }
}
