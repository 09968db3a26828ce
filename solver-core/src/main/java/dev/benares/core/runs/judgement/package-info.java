/**
 * All that is said of a series, as a pure function of its facts: see {@link dev.benares.core.runs.judgement.Judgement}. Nothing here
 * knows in what order the facts came, and nothing elsewhere decides a verdict, a basis or a range of sizes.
 */
@NullMarked
package dev.benares.core.runs.judgement;

import org.jspecify.annotations.NullMarked;
