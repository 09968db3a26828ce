ALTER TABLE event ADD COLUMN IF NOT EXISTS schedule VARCHAR(200);
-- What alarms that repeat one another share; null for an event that is no alarm.
ALTER TABLE event ADD COLUMN IF NOT EXISTS topic VARCHAR(64);
-- Whether receivers are to hear of it.
ALTER TABLE event ADD COLUMN IF NOT EXISTS notice BOOLEAN DEFAULT FALSE NOT NULL;
CREATE INDEX IF NOT EXISTS event_by_topic ON event (topic, notice, at);
CREATE INDEX IF NOT EXISTS event_notices ON event (notice, id);

-- How far each webhook or command has been told. It is known by a salted hash alone.
CREATE TABLE IF NOT EXISTS receiver (
    id BIGINT PRIMARY KEY,
    salt VARCHAR(36) NOT NULL,
    digest VARCHAR(64) NOT NULL,
    told BIGINT NOT NULL,
    -- Of the events up to this one, which came before it, it hears only recent alarms.
    joined BIGINT NOT NULL,
    seen_at TIMESTAMP WITH TIME ZONE NOT NULL
);

-- What the last 'verify' found, until one passes.
ALTER TABLE run ADD COLUMN IF NOT EXISTS damage VARCHAR;
-- The milestones that have been told: the tenths done, and the largest piece that has moved.
ALTER TABLE run ADD COLUMN IF NOT EXISTS told_tenths INTEGER DEFAULT 0 NOT NULL;
ALTER TABLE run ADD COLUMN IF NOT EXISTS told_piece INTEGER DEFAULT 0 NOT NULL;
ALTER TABLE attempt ADD COLUMN IF NOT EXISTS checkpoint_millis BIGINT DEFAULT 1000 NOT NULL;
ALTER TABLE worker_share ADD COLUMN IF NOT EXISTS seen_at TIMESTAMP WITH TIME ZONE;

-- The firings up to this one were of a command that has since been replaced.
ALTER TABLE schedule ADD COLUMN IF NOT EXISTS replaced_after BIGINT DEFAULT 0 NOT NULL;

-- Without these, deleting many runs reads a whole table for each.
CREATE INDEX IF NOT EXISTS move_page_by_run ON move_page (run_id);
CREATE INDEX IF NOT EXISTS firing_by_schedule ON firing (schedule_id, id);
CREATE INDEX IF NOT EXISTS run_by_damage ON run (damage);
