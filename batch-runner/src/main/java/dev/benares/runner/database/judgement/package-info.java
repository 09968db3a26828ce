/** Keeps the stored rulings equal to the judgement of the stored facts. It needs only a connection, so that a migration can use it too. */
@NullMarked
package dev.benares.runner.database.judgement;

import org.jspecify.annotations.NullMarked;
