/** What every command draws on, whether or not it runs a job; and the upkeep of the database. */
@NullMarked
package dev.benares.runner.services;

import org.jspecify.annotations.NullMarked;
