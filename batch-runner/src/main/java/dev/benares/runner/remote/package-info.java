/** Remote chunking over RabbitMQ. Messages are small JSON that names work, and never carry moves or Java objects. */
@NullMarked
package dev.benares.runner.remote;

import org.jspecify.annotations.NullMarked;
