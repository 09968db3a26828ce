package dev.benares.runner.store;

/** One start of a run. Attempts are numbered from 1, and only a run's latest may write to it. */
public record AttemptId(long run, int number) {}
