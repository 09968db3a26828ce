-- A census keeps its positions in the cache. One that was under way finds them again, and checks the depths that it has.
ALTER TABLE census_cursor ADD COLUMN IF NOT EXISTS finished BOOLEAN DEFAULT FALSE NOT NULL;
UPDATE census_cursor SET finished = TRUE WHERE run_id IN (SELECT id FROM run WHERE status = 'completed');
ALTER TABLE census_cursor DROP COLUMN IF EXISTS expanded;
DROP TABLE IF EXISTS census_piece;
-- The shortest transfer by a search, where no formula gives it.
ALTER TABLE census_cursor ADD COLUMN IF NOT EXISTS searched INTEGER;

-- Whether a board of over 16 cells is to get a shortest solution; the heuristic asked for; and the last that was used.
ALTER TABLE board ADD COLUMN IF NOT EXISTS optimal BOOLEAN DEFAULT FALSE NOT NULL;
ALTER TABLE board ADD COLUMN IF NOT EXISTS asked VARCHAR(16) DEFAULT 'auto' NOT NULL;
ALTER TABLE board ADD COLUMN IF NOT EXISTS heuristic VARCHAR(16);

-- The last id given to a run. H2 writes its file anew for each value of an identity, which made long sweeps slow to queue.
CREATE TABLE IF NOT EXISTS run_counter (last_id BIGINT NOT NULL);
INSERT INTO run_counter (last_id)
SELECT GREATEST((SELECT COALESCE(MAX(id), 0) FROM run), (SELECT COALESCE(MAX(run_id), 0) FROM event),
                (SELECT COALESCE(MAX(CAST(parameter_value AS BIGINT)), 0) FROM batch_job_execution_params WHERE parameter_name = 'run'))
WHERE NOT EXISTS (SELECT last_id FROM run_counter);
CREATE INDEX IF NOT EXISTS run_by_stop ON run (stop_requested);
