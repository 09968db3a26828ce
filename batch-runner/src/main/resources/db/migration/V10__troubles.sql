-- The seed tells this database's dated backups from any other's, so it is there from the start.
ALTER TABLE queue_seed ADD COLUMN IF NOT EXISTS created_at TIMESTAMP WITH TIME ZONE DEFAULT CURRENT_TIMESTAMP NOT NULL;
INSERT INTO queue_seed (seed) SELECT '${seed}' WHERE NOT EXISTS (SELECT seed FROM queue_seed);

-- Problems that no other row shows, each kept until its cause is seen to be gone.
CREATE TABLE IF NOT EXISTS trouble (
    topic VARCHAR PRIMARY KEY,
    kind VARCHAR(20) NOT NULL,
    run_id BIGINT REFERENCES run (id) ON DELETE CASCADE,
    what VARCHAR NOT NULL,
    remedy VARCHAR NOT NULL,
    since TIMESTAMP WITH TIME ZONE NOT NULL,
    -- Where these are set, it also ends with that file, or at that time.
    path VARCHAR,
    expires_at TIMESTAMP WITH TIME ZONE
);

UPDATE run SET basis = 'unsolvable' WHERE id IN (SELECT run_id FROM solution WHERE distance IS NULL);
UPDATE run SET verdict = 'unsolvable' WHERE basis = 'unsolvable' AND verdict = 'match';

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
    r.created_at, r.last_checkpoint, r.box, r.lower_bound, r.basis, r.arcs
FROM run r;
