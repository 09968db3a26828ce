-- The tables that Spring Batch 6's JDBC job repository expects, in a form that is safe to repeat.
-- They are history only: resuming never depends on them.

CREATE SEQUENCE IF NOT EXISTS batch_job_instance_seq;
CREATE SEQUENCE IF NOT EXISTS batch_job_execution_seq;
CREATE SEQUENCE IF NOT EXISTS batch_step_execution_seq;

CREATE TABLE IF NOT EXISTS batch_job_instance (
    job_instance_id BIGINT PRIMARY KEY,
    version BIGINT,
    job_name VARCHAR(100) NOT NULL,
    job_key VARCHAR(32) NOT NULL,
    UNIQUE (job_name, job_key)
);

CREATE TABLE IF NOT EXISTS batch_job_execution (
    job_execution_id BIGINT PRIMARY KEY,
    job_instance_id BIGINT NOT NULL REFERENCES batch_job_instance ON DELETE CASCADE,
    version BIGINT,
    status VARCHAR(10), exit_code VARCHAR(2500), exit_message VARCHAR(2500),
    create_time TIMESTAMP NOT NULL, start_time TIMESTAMP, end_time TIMESTAMP, last_updated TIMESTAMP
);

CREATE TABLE IF NOT EXISTS batch_job_execution_params (
    job_execution_id BIGINT NOT NULL REFERENCES batch_job_execution ON DELETE CASCADE,
    parameter_name VARCHAR(100) NOT NULL,
    parameter_type VARCHAR(100) NOT NULL,
    parameter_value VARCHAR(2500),
    identifying CHAR(1) NOT NULL
);

CREATE TABLE IF NOT EXISTS batch_job_execution_context (
    job_execution_id BIGINT PRIMARY KEY REFERENCES batch_job_execution ON DELETE CASCADE,
    short_context VARCHAR(2500) NOT NULL,
    serialized_context VARCHAR
);

CREATE TABLE IF NOT EXISTS batch_step_execution (
    step_execution_id BIGINT PRIMARY KEY,
    job_execution_id BIGINT NOT NULL REFERENCES batch_job_execution ON DELETE CASCADE,
    version BIGINT NOT NULL,
    step_name VARCHAR(100) NOT NULL,
    status VARCHAR(10), exit_code VARCHAR(2500), exit_message VARCHAR(2500),
    create_time TIMESTAMP NOT NULL, start_time TIMESTAMP, end_time TIMESTAMP, last_updated TIMESTAMP,
    read_count BIGINT, filter_count BIGINT, write_count BIGINT, commit_count BIGINT, rollback_count BIGINT,
    read_skip_count BIGINT, process_skip_count BIGINT, write_skip_count BIGINT
);

CREATE TABLE IF NOT EXISTS batch_step_execution_context (
    step_execution_id BIGINT PRIMARY KEY REFERENCES batch_step_execution ON DELETE CASCADE,
    short_context VARCHAR(2500) NOT NULL,
    serialized_context VARCHAR
);
