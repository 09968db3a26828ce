package dev.benares.runner.cli;

import dev.benares.runner.kind.moves.ChunkWriterTest;
import java.nio.file.Path;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;

/** The tests of the store and of schedules, again on PostgreSQL. */
@Tag("campaign")
class OnPostgresIT {
    @Nested
    class Commits extends ChunkWriterTest {
        @Override
        protected Product newProduct(Path database) {
            return new Product(database).onPostgres();
        }
    }

    @Nested
    class Solves extends SolveTest {
        @Override
        protected Product newProduct(Path database) {
            return new Product(database).onPostgres();
        }
    }

    @Nested
    class Moves extends StoredMovesTest {
        @Override
        protected Product newProduct(Path database) {
            return new Product(database).onPostgres();
        }
    }

    @Nested
    class Damage extends VerifyTest {
        @Override
        protected Product newProduct(Path database) {
            return new Product(database).onPostgres();
        }
    }

    @Nested
    class LongLife extends LongLifeTest {
        @Override
        protected Product newProduct(Path database) {
            return new Product(database).onPostgres();
        }
    }

    @Nested
    class Searches extends SearchedTowersTest {
        @Override
        protected Product newProduct(Path database) {
            return new Product(database).onPostgres();
        }
    }

    @Nested
    class Censuses extends CensusTest {
        @Override
        protected Product newProduct(Path database) {
            return new Product(database).onPostgres();
        }
    }

    @Nested
    class Scheduling extends SchedulerIT {
        @Override
        protected Product newProduct(Path database) {
            return new Product(database).onPostgres();
        }
    }

    @Nested
    class Statuses extends StatusTest {
        @Override
        protected Product newProduct(Path database) {
            return new Product(database).onPostgres();
        }
    }

    @Nested
    class Notices extends NoticesTest {
        @Override
        protected Product newProduct(Path database) {
            return new Product(database).onPostgres();
        }
    }

    @Nested
    class Serving extends ServeTest {
        @Override
        protected Product newProduct(Path database) {
            return new Product(database).onPostgres();
        }
    }

    @Nested
    class Histories extends HistoryTest {
        @Override
        protected Product newProduct(Path database) {
            return new Product(database).onPostgres();
        }
    }

    @Nested
    class Jobs extends JobsTest {
        @Override
        protected Product newProduct(Path database) {
            return new Product(database).onPostgres();
        }
    }
}
