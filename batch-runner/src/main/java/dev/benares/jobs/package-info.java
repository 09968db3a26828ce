/** Works on runs. Each attempt is a Spring Batch job whose step reads open ranges, solves them and writes chunks. */
@NullMarked
package dev.benares.jobs;

import org.jspecify.annotations.NullMarked;
