package dev.benares.report.html;

import java.time.Instant;

/** When a page was made, and whether it comes from a server and so keeps itself fresh. */
public record Edition(Instant madeAt, boolean live) {}
