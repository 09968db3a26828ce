-- A run's facts, apart from what is said of them. What Benares itself expects it to measure, and what that stands on:
ALTER TABLE run ADD COLUMN IF NOT EXISTS expected NUMERIC(40);
ALTER TABLE run ADD COLUMN IF NOT EXISTS ground VARCHAR(20);

-- Whether a check has objected to its count or its proof.
ALTER TABLE run ADD COLUMN IF NOT EXISTS disputed BOOLEAN DEFAULT FALSE NOT NULL;

-- Whether its count is complete, so that its status speaks only of its proof.
ALTER TABLE run ADD COLUMN IF NOT EXISTS proving BOOLEAN DEFAULT FALSE NOT NULL;

-- A checksum of proof_bound and proof_hash.
ALTER TABLE run ADD COLUMN IF NOT EXISTS proof_seal VARCHAR(8);

ALTER TABLE run ADD COLUMN IF NOT EXISTS pause_reason VARCHAR;

-- What is said of it: predicted, basis, verdict and these two. They hold its series' prediction, and what that gives at its size:
-- a number, a clause that says why it is no count, or null for nothing.
ALTER TABLE run ADD COLUMN IF NOT EXISTS series_formula VARCHAR;
ALTER TABLE run ADD COLUMN IF NOT EXISTS formula_value VARCHAR;
ALTER TABLE run ALTER COLUMN predicted DROP NOT NULL;

UPDATE run SET pause_reason = (SELECT MIN(REGEXP_REPLACE(t.what, '^Run [0-9]+ has stopped[.] ', '')) FROM trouble t WHERE t.run_id = run.id)
WHERE ground IS NULL AND status = 'paused';

UPDATE run SET
    expected = CASE WHEN kind = 'moves' THEN COALESCE(extent, asked_count, 0) ELSE predicted END,
    -- A completed run of moves could differ only from its user's prediction, which is judged afresh.
    disputed = verdict = 'mismatch' AND (kind <> 'moves' OR status = 'failed'),
    proving = prove AND status NOT IN ('completed', 'queued') AND (verdict <> 'mismatch' OR proof_hash IS NULL) AND COALESCE(measured = extent, FALSE),
    ground = CASE
        WHEN kind <> 'moves' THEN basis
        WHEN id IN (SELECT run_id FROM solution WHERE distance IS NULL) THEN 'unsolvable'
        WHEN NOT whole THEN 'window'
        WHEN arcs IS NOT NULL THEN 'search'
        WHEN pegs > 4 THEN 'conjecture'
        ELSE 'formula' END
WHERE ground IS NULL;

-- An older Benares that is still running must fail to add a run, rather than add one without facts.
ALTER TABLE run ALTER COLUMN expected SET NOT NULL;
ALTER TABLE run ALTER COLUMN ground SET NOT NULL;

CREATE INDEX IF NOT EXISTS run_by_verdict ON run (verdict);
CREATE INDEX IF NOT EXISTS run_by_formula ON run (series_formula);

CREATE OR REPLACE VIEW runs AS
SELECT r.id AS run, r.name, r.puzzle, r.size, r.rule, NULLIF(r.pegs, 0) AS pegs, r.method, r.store,
    CAST(CASE WHEN r.proving THEN 'completed' ELSE r.status END AS VARCHAR(20)) AS status, r.first_move, r.predicted,
    CAST(CASE WHEN r.basis <> 'unsolvable' THEN r.measured END AS NUMERIC(40)) AS measured,
    CASE WHEN (r.status = 'completed' OR r.proving) AND r.basis <> 'unsolvable' AND r.damage IS NULL THEN r.measured - r.predicted END AS difference,
    CAST(CASE WHEN r.damage IS NULL THEN r.verdict ELSE 'damaged' END AS VARCHAR(20)) AS verdict,
    r.checksum, r.attempts,
    (SELECT a.threads FROM attempt a WHERE a.run_id = r.id AND a.number = r.attempts) AS threads,
    CAST((SELECT COALESCE(SUM(a.nanos), 0) FROM attempt a WHERE a.run_id = r.id) * 0.000000001 AS NUMERIC(24, 9)) AS seconds,
    CAST((SELECT COALESCE(SUM(a.cpu_nanos), 0) FROM attempt a WHERE a.run_id = r.id) * 0.000000001 AS NUMERIC(24, 9)) AS cpu_seconds,
    r.created_at, r.last_checkpoint, r.box, r.lower_bound, r.basis, r.arcs,
    CAST(CASE WHEN r.arcs IS NOT NULL OR r.prove THEN r.search_nanos * 0.000000001 END AS NUMERIC(24, 9)) AS search_seconds,
    CASE WHEN r.arcs IS NOT NULL OR r.prove THEN r.search_nodes END AS search_nodes
FROM run r;
