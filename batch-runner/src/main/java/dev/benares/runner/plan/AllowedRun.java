package dev.benares.runner.plan;

import dev.benares.core.runs.Run;

/** A stored run that comes next, and what work on it may use. */
public record AllowedRun(Run run, Allowance allowance) {}
