-- Until a board is done, bound and ways say how far its search has come.
CREATE TABLE IF NOT EXISTS board (
    run_id BIGINT NOT NULL REFERENCES run (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    label VARCHAR NOT NULL,
    box VARCHAR NOT NULL,
    tiles VARCHAR NOT NULL,
    goal VARCHAR NOT NULL,
    published BIGINT,
    done BOOLEAN DEFAULT FALSE NOT NULL,
    bound INTEGER DEFAULT 0 NOT NULL,
    ways VARCHAR DEFAULT '' NOT NULL,
    nodes BIGINT DEFAULT 0 NOT NULL,
    nanos BIGINT DEFAULT 0 NOT NULL,
    -- The solution's move bytes; null for an unsolvable board.
    moves BYTEA,
    PRIMARY KEY (run_id, number)
);

-- A row for each checkpoint of a census that finished some depths: their sizes, parted by commas.
CREATE TABLE IF NOT EXISTS census_levels (
    run_id BIGINT NOT NULL REFERENCES run (id) ON DELETE CASCADE,
    last_depth INTEGER NOT NULL,
    sizes VARCHAR NOT NULL,
    PRIMARY KEY (run_id, last_depth)
);

CREATE TABLE IF NOT EXISTS census_cursor (
    run_id BIGINT PRIMARY KEY REFERENCES run (id) ON DELETE CASCADE,
    depth INTEGER NOT NULL,
    expanded INTEGER NOT NULL,
    transfer INTEGER NOT NULL
);

-- The positions of the three depths that an unfinished census needs in order to go on.
CREATE TABLE IF NOT EXISTS census_piece (
    run_id BIGINT NOT NULL REFERENCES run (id) ON DELETE CASCADE,
    depth INTEGER NOT NULL,
    number INTEGER NOT NULL,
    checksum VARCHAR(8) NOT NULL,
    content ${blob} NOT NULL,
    PRIMARY KEY (run_id, depth, number)
);
