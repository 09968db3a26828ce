package dev.benares.runner.store;

import java.time.Instant;

/** Something that happened to a run. */
public record Event(long id, Instant at, Transition kind, long run, String text) {}
