package dev.benares.runner.batch;

import dev.benares.runner.database.Database;
import dev.benares.runner.services.Services;
import dev.benares.runner.store.Store;
import org.jspecify.annotations.Nullable;

/**
 * What the work for one job draws on in this process.
 *
 * @param worker this process's name, if it is a worker
 */
public record WorkContext(
        Services services,
        BatchJobs jobs,
        Supervisor supervisor,
        @Nullable String worker) {
    public Store store() {
        return services.store();
    }

    public Database database() {
        return services.database();
    }

    public WorkListener listener() {
        return supervisor.listener();
    }
}
