-- When the receipt of an idempotency key is deleted, in seconds since 1970. A server dates each new one within the hour.
ALTER TABLE document ADD COLUMN expires BIGINT;
CREATE INDEX document_receipts ON document (expires) WHERE kind = 'receipt';

-- A table of revision 0 is still being imported. Rows of no table at all are left from imports that were killed.
DELETE FROM log_entry WHERE table_id NOT IN (SELECT id FROM game_table);
