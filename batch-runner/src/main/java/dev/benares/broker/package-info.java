/** RabbitMQ, and the small JSON messages that go over it. They name work, and never carry moves or Java objects. */
@NullMarked
package dev.benares.broker;

import org.jspecify.annotations.NullMarked;
