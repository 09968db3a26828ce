-- 'built-in', 'search' or 'chosen-search'. The arcs cannot tell, since the ring of four pegs has them either way.
ALTER TABLE run ADD COLUMN IF NOT EXISTS solution_source VARCHAR;
UPDATE run SET solution_source = CASE WHEN arcs IS NULL THEN 'built-in' ELSE 'search' END WHERE solution_source IS NULL;
ALTER TABLE run ALTER COLUMN solution_source SET NOT NULL;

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
    CAST(CASE WHEN r.solution_source <> 'built-in' OR r.prove THEN r.search_nanos * 0.000000001 END AS NUMERIC(24, 9)) AS search_seconds,
    CASE WHEN r.solution_source <> 'built-in' OR r.prove THEN r.search_nodes END AS search_nodes
FROM run r;
