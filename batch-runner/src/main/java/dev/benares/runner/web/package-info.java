/** The live page: the report's own pages, read-only, over HTTP. */
@NullMarked
package dev.benares.runner.web;

import org.jspecify.annotations.NullMarked;
