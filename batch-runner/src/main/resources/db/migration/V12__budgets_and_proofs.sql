-- Whether a proof is asked for, how many of its potentials are checked, and what the checker has accepted.
ALTER TABLE run ADD COLUMN IF NOT EXISTS prove BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE run ADD COLUMN IF NOT EXISTS proof_lines BIGINT DEFAULT 0 NOT NULL;
ALTER TABLE run ADD COLUMN IF NOT EXISTS proof_bound NUMERIC(40);
ALTER TABLE run ADD COLUMN IF NOT EXISTS proof_hash VARCHAR(64);

-- For a run that is over its budget of memory, the bytes that it was allowed.
ALTER TABLE run ADD COLUMN IF NOT EXISTS over_memory BIGINT;

CREATE INDEX IF NOT EXISTS run_by_arcs ON run (arcs);

-- Times are compared only where all of these agree.
ALTER TABLE attempt ADD COLUMN IF NOT EXISTS processor VARCHAR;
ALTER TABLE attempt ADD COLUMN IF NOT EXISTS java VARCHAR;
ALTER TABLE attempt ADD COLUMN IF NOT EXISTS version VARCHAR;
UPDATE attempt SET java = REGEXP_REPLACE(machine, '^.*, Java ', '') WHERE java IS NULL AND machine LIKE '%, Java %';

CREATE OR REPLACE VIEW timings AS
SELECT c.run_id AS run, c.attempt, c.first_move, c.last_move, c.last_move - c.first_move + 1 AS moves, c.checksum, c.started_at,
    CAST(c.nanos * 0.000000001 AS NUMERIC(24, 9)) AS seconds,
    CAST(c.cpu_nanos * 0.000000001 AS NUMERIC(24, 9)) AS cpu_seconds,
    a.processor, a.java, a.version
FROM chunk c LEFT JOIN attempt a ON a.run_id = c.run_id AND a.number = c.attempt;

CREATE OR REPLACE VIEW runs AS
SELECT r.id AS run, r.name, r.puzzle, r.size, r.rule, NULLIF(r.pegs, 0) AS pegs, r.method, r.store, r.status, r.first_move,
    CAST(CASE WHEN r.extent IS NOT NULL AND (r.basis <> 'unsolvable' OR r.verdict = 'mismatch') THEN r.predicted END AS NUMERIC(40)) AS predicted,
    CAST(CASE WHEN r.basis <> 'unsolvable' THEN r.measured END AS NUMERIC(40)) AS measured,
    CASE WHEN r.status = 'completed' AND r.basis <> 'unsolvable' AND r.damage IS NULL THEN r.measured - r.predicted END AS difference,
    CAST(CASE WHEN r.damage IS NULL THEN r.verdict ELSE 'damaged' END AS VARCHAR(20)) AS verdict,
    r.checksum, r.attempts,
    (SELECT a.threads FROM attempt a WHERE a.run_id = r.id AND a.number = r.attempts) AS threads,
    CAST((SELECT COALESCE(SUM(a.nanos), 0) FROM attempt a WHERE a.run_id = r.id) * 0.000000001 AS NUMERIC(24, 9)) AS seconds,
    CAST((SELECT COALESCE(SUM(a.cpu_nanos), 0) FROM attempt a WHERE a.run_id = r.id) * 0.000000001 AS NUMERIC(24, 9)) AS cpu_seconds,
    r.created_at, r.last_checkpoint, r.box, r.lower_bound, r.basis, r.arcs,
    CAST(CASE WHEN r.arcs IS NOT NULL OR r.prove THEN r.search_nanos * 0.000000001 END AS NUMERIC(24, 9)) AS search_seconds,
    CASE WHEN r.arcs IS NOT NULL OR r.prove THEN r.search_nodes END AS search_nodes
FROM run r;
