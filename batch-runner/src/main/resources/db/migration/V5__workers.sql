-- One random value, made on first use and never copied, from which the names of this database's queues are derived.
CREATE TABLE IF NOT EXISTS queue_seed (
    seed VARCHAR NOT NULL
);

-- What each remote worker has committed of a run.
CREATE TABLE IF NOT EXISTS worker_share (
    run_id BIGINT NOT NULL REFERENCES run (id) ON DELETE CASCADE,
    worker VARCHAR NOT NULL,
    moves NUMERIC(40) NOT NULL,
    PRIMARY KEY (run_id, worker)
);
