-- What a command or a firing was asked to do. Its id is that of its execution in Spring Batch's tables.
CREATE TABLE IF NOT EXISTS job (
    id BIGINT PRIMARY KEY,
    command VARCHAR NOT NULL,
    line VARCHAR NOT NULL,
    name VARCHAR,
    -- A job of one run is told of by that run's events.
    several BOOLEAN NOT NULL,
    status VARCHAR NOT NULL,
    started_at TIMESTAMP WITH TIME ZONE NOT NULL,
    ended_at TIMESTAMP WITH TIME ZONE,
    runs_done INTEGER DEFAULT 0 NOT NULL,
    runs_left INTEGER DEFAULT 0 NOT NULL,
    -- Whether it has had any row in job_run.
    took_runs BOOLEAN DEFAULT FALSE NOT NULL,
    -- Set to make it pause.
    stop_reason VARCHAR
);

-- The stored runs that a running or interrupted job has taken on.
CREATE TABLE IF NOT EXISTS job_run (
    job_id BIGINT NOT NULL REFERENCES job ON DELETE CASCADE,
    run_id BIGINT NOT NULL REFERENCES run ON DELETE CASCADE,
    -- Whether a later job has taken it on, after this one died.
    taken_over BOOLEAN DEFAULT FALSE NOT NULL,
    PRIMARY KEY (job_id, run_id)
);
CREATE INDEX IF NOT EXISTS job_run_by_run ON job_run (run_id);

-- How far a job has come with each series.
CREATE TABLE IF NOT EXISTS job_series (
    job_id BIGINT NOT NULL REFERENCES job ON DELETE CASCADE,
    series VARCHAR NOT NULL,
    name VARCHAR,
    label VARCHAR NOT NULL,
    stage VARCHAR NOT NULL,
    reached INTEGER,
    -- The runs that it wants and has not queued, until a later job wants the series.
    unqueued INTEGER NOT NULL,
    PRIMARY KEY (job_id, series)
);

-- The worker whose cache has the journal of a group of series.
CREATE TABLE IF NOT EXISTS journal_home (
    series_group VARCHAR PRIMARY KEY,
    worker VARCHAR NOT NULL,
    seen_at TIMESTAMP WITH TIME ZONE NOT NULL
);

-- Null for a small run, which has no job of its own.
ALTER TABLE attempt ADD COLUMN IF NOT EXISTS job_execution_id BIGINT;

-- The runs that have come to differ from their user's prediction, until a command has said so by its exit code.
CREATE TABLE IF NOT EXISTS untold_finding (run_id BIGINT PRIMARY KEY REFERENCES run ON DELETE CASCADE);

-- Nothing reads run.stop_requested. The column stays, since V9 names it and must be safe to repeat.
DROP INDEX IF EXISTS run_by_stop;

CREATE OR REPLACE VIEW jobs AS
SELECT id AS job, command, name, status, started_at, ended_at, runs_done, runs_left FROM job;

-- The names of the pegs in a run's search, 'given' or 'canonical'. Its solution, its proof's hash and its journals depend on them.
ALTER TABLE run ADD COLUMN IF NOT EXISTS peg_naming VARCHAR DEFAULT 'given' NOT NULL;
