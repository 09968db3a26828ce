-- A census keeps its positions in the cache. One that was under way finds them again, and checks the depths that it has.
ALTER TABLE census_cursor ADD COLUMN IF NOT EXISTS finished BOOLEAN DEFAULT FALSE NOT NULL;
UPDATE census_cursor SET finished = TRUE WHERE run_id IN (SELECT id FROM run WHERE status = 'completed');
ALTER TABLE census_cursor DROP COLUMN IF EXISTS expanded;
DROP TABLE IF EXISTS census_piece;
-- The shortest transfer by a search, where no formula gives it.
ALTER TABLE census_cursor ADD COLUMN IF NOT EXISTS searched INTEGER;

-- Neighbouring boards share a row, with a line for each in tasks and in results, and their solutions end to end in moves.
CREATE TABLE IF NOT EXISTS board_page (
    run_id BIGINT NOT NULL REFERENCES run (id) ON DELETE CASCADE,
    first_board INTEGER NOT NULL,
    last_board INTEGER NOT NULL,
    tasks VARCHAR NOT NULL,
    results VARCHAR NOT NULL,
    moves BYTEA,
    PRIMARY KEY (run_id, last_board)
);
INSERT INTO board_page (run_id, first_board, last_board, tasks, results, moves)
SELECT run_id, number, number,
       CONCAT_WS(CHR(9), label, box, tiles, goal, COALESCE(CAST(published AS VARCHAR), 'null')),
       CONCAT_WS(CHR(9), CASE WHEN done THEN 'done' ELSE 'open' END, COALESCE(OCTET_LENGTH(moves), -1), bound, ways, nodes, nanos, ''),
       moves
FROM board;
DROP TABLE board;

-- The last id given to a run. H2 writes its file anew for each value of an identity, which made long sweeps slow to queue.
CREATE TABLE IF NOT EXISTS run_counter (last_id BIGINT NOT NULL);
INSERT INTO run_counter (last_id)
SELECT GREATEST((SELECT COALESCE(MAX(id), 0) FROM run), (SELECT COALESCE(MAX(run_id), 0) FROM event),
                (SELECT COALESCE(MAX(CAST(parameter_value AS BIGINT)), 0) FROM batch_job_execution_params WHERE parameter_name = 'run'))
WHERE NOT EXISTS (SELECT last_id FROM run_counter);
CREATE INDEX IF NOT EXISTS run_by_stop ON run (stop_requested);
