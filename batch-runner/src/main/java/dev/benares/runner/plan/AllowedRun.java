package dev.benares.runner.plan;

import dev.benares.core.runs.Run;

/** A stored run whose turn it is, and what work on it may use. */
public record AllowedRun(Run run, Allowance allowance) {}
