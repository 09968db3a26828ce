-- Null where the solution is built in; else the arcs on which it is searched for.
ALTER TABLE run ADD COLUMN IF NOT EXISTS arcs VARCHAR;

-- What the run should measure when complete, which a user's prediction may differ from. Null until its search has ended.
ALTER TABLE run ADD COLUMN IF NOT EXISTS extent NUMERIC(40);

ALTER TABLE run ADD COLUMN IF NOT EXISTS asked_count NUMERIC(40);
ALTER TABLE run ADD COLUMN IF NOT EXISTS own_prediction VARCHAR;

-- How far its search has come, in pieces and in nodes, and the part of its working time that this took.
ALTER TABLE run ADD COLUMN IF NOT EXISTS search_size INTEGER DEFAULT 0 NOT NULL;
ALTER TABLE run ADD COLUMN IF NOT EXISTS search_nodes BIGINT DEFAULT 0 NOT NULL;
ALTER TABLE run ADD COLUMN IF NOT EXISTS search_nanos BIGINT DEFAULT 0 NOT NULL;

UPDATE run SET extent = predicted WHERE extent IS NULL AND arcs IS NULL;

-- What a run's search found. The distance is null where the goal cannot be reached; the checksum covers it and the grammar.
CREATE TABLE IF NOT EXISTS solution (
    run_id BIGINT PRIMARY KEY REFERENCES run (id) ON DELETE CASCADE,
    distance NUMERIC(40),
    grammar ${blob} NOT NULL,
    checksum VARCHAR(8) NOT NULL
);

CREATE OR REPLACE VIEW runs AS
SELECT r.id AS run, r.name, r.puzzle, r.size, r.rule, NULLIF(r.pegs, 0) AS pegs, r.method, r.store, r.status,
       r.first_move, CAST(CASE WHEN r.extent IS NOT NULL THEN r.predicted END AS NUMERIC(40)) AS predicted, r.measured,
       CASE WHEN r.extent IS NOT NULL THEN r.measured - r.predicted END AS difference, r.verdict, r.checksum,
       r.attempts,
       (SELECT a.threads FROM attempt a WHERE a.run_id = r.id AND a.number = r.attempts) AS threads,
       CAST((SELECT COALESCE(SUM(a.nanos), 0) FROM attempt a WHERE a.run_id = r.id) * 0.000000001
            AS NUMERIC(24, 9)) AS seconds,
       CAST((SELECT COALESCE(SUM(a.cpu_nanos), 0) FROM attempt a WHERE a.run_id = r.id) * 0.000000001
            AS NUMERIC(24, 9)) AS cpu_seconds,
       r.created_at, r.last_checkpoint, r.box, r.lower_bound, r.basis, r.arcs
FROM run r;
