#include "server/store/postgres/schema.hpp"

#include <array>
#include <spdlog/spdlog.h>

namespace tileturn::store {
namespace {

// Entry N takes a database from version N to N + 1. Never change one that has been released, and keep each
// usable by the version before it, which runs beside it in a rolling upgrade.
//
// Whatever takes a lock is one statement, so a node that freezes cannot hold one.
constexpr std::array postgresMigrations{R"(
-- IF NOT EXISTS would ask for the right to create it all the same.
DO $$ BEGIN IF to_regnamespace('tileturn') IS NULL THEN CREATE SCHEMA tileturn; END IF; END $$;
CREATE TABLE tileturn_version (version integer NOT NULL);
INSERT INTO tileturn_version VALUES (0);

CREATE TABLE uptime (ms bigint NOT NULL, at timestamptz NOT NULL);
INSERT INTO uptime VALUES (0, clock_timestamp());

-- A node's lease on all its rooms. Deleting the row frees them, and its id is never used again: ids are
-- random, since restoring a backup winds a sequence back.
CREATE TABLE nodes (
  id bigint PRIMARY KEY DEFAULT 1 + ('x' || left(md5(gen_random_uuid()::text), 15))::bit(60)::bigint,
  ip text NOT NULL,
  port integer NOT NULL,
  expires timestamptz NOT NULL);

-- The owner that counts is that of the room which this one is kept with. It is 0 until the first claim.
CREATE TABLE rooms (
  code text COLLATE "C" PRIMARY KEY,
  kept_with text COLLATE "C" NOT NULL,
  used_unix_ms bigint NOT NULL,
  deleted boolean NOT NULL DEFAULT false,
  owner bigint NOT NULL DEFAULT 0);
CREATE INDEX rooms_by_group ON rooms (kept_with);
CREATE INDEX rooms_by_use ON rooms (used_unix_ms) WHERE code = kept_with AND NOT deleted;
CREATE INDEX deleted_rooms ON rooms (code) WHERE deleted;

CREATE TABLE records (
  room text COLLATE "C" NOT NULL,
  position bigint NOT NULL,
  stored_unix_ms bigint NOT NULL,
  body text NOT NULL,
  PRIMARY KEY (room, position));

CREATE FUNCTION unix_ms() RETURNS bigint LANGUAGE sql STABLE AS
  'SELECT (extract(epoch FROM statement_timestamp()) * 1000)::bigint';

-- Gives each room's owner, with no address if that is dead. Every connection asks, so each lookup is by key
-- and planned once: planning would cost more than the work.
CREATE FUNCTION claim(node bigint, codes text[])
RETURNS TABLE (room text, room_owner bigint, owner_ip text, owner_port integer) LANGUAGE plpgsql
SET enable_seqscan = off SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  head text;
BEGIN
  -- In one order for all, so that no two claims wait for each other.
  FOR room, head IN SELECT code, kept_with FROM rooms WHERE code = ANY (codes) AND NOT deleted ORDER BY kept_with
  LOOP
    SELECT owner INTO room_owner FROM rooms WHERE code = head;
    CONTINUE WHEN NOT FOUND;
    SELECT ip, port INTO owner_ip, owner_port FROM nodes WHERE id = room_owner;
    IF NOT FOUND THEN
      -- Of two nodes that saw the same dead owner, only the first finds it still there once it has the lock.
      UPDATE rooms SET owner = node WHERE code = head AND owner = room_owner;
      SELECT owner INTO room_owner FROM rooms WHERE code = head;
      SELECT ip, port INTO owner_ip, owner_port FROM nodes WHERE id = room_owner;
    END IF;
    RETURN NEXT;
  END LOOP;
END $$;

-- Gives an outcome for each entry. The lock on the node's row is the fence: its rooms cannot pass to another
-- until this has committed, and once they have, the row is not there to be locked.
CREATE FUNCTION append(node bigint, is_repeat boolean, batch json) RETURNS SETOF text LANGUAGE plpgsql
SET enable_seqscan = off AS $$
DECLARE
  entry record;
  is_leased boolean;
  outcome text;
BEGIN
  -- A repeat waits for the attempt whose answer was lost.
  PERFORM pg_advisory_xact_lock(node);
  SELECT expires > clock_timestamp() INTO is_leased FROM nodes WHERE id = node FOR KEY SHARE;
  FOR entry IN SELECT * FROM json_to_recordset(batch) AS (room text, first bigint, kept_with text, bodies text[])
  LOOP
    IF is_repeat THEN
      IF entry.bodies = ARRAY(SELECT body FROM records WHERE room = entry.room AND position >= entry.first
                              ORDER BY position LIMIT cardinality(entry.bodies)) THEN
        RETURN NEXT 'stored';
        CONTINUE;
      END IF;
    END IF;
    IF entry.first = 0 THEN
      INSERT INTO rooms VALUES (entry.room, entry.kept_with, unix_ms()) ON CONFLICT DO NOTHING;
      outcome := CASE WHEN FOUND THEN 'stored' ELSE 'positionTaken' END;
    ELSE
      SELECT CASE
          WHEN entry.first <> (SELECT max(position) + 1 FROM records WHERE room = entry.room)
               AND head.owner IN (0, node) THEN 'positionTaken'
          WHEN head.owner = 0 AND entry.first = 1 THEN 'stored' -- A new workshop names its tables.
          WHEN head.owner <> node OR is_leased IS NULL THEN 'notOwner'
          WHEN NOT is_leased THEN 'leaseLapsed'
          ELSE 'stored' END
        INTO outcome FROM rooms AS part JOIN rooms AS head ON head.code = part.kept_with
        WHERE part.code = entry.room AND NOT part.deleted;
    END IF;
    IF outcome = 'stored' THEN
      INSERT INTO records SELECT entry.room, entry.first + number - 1, unix_ms(), body
        FROM unnest(entry.bodies) WITH ORDINALITY AS given (body, number);
    END IF;
    RETURN NEXT coalesce(outcome, 'roomDeleted');
  END LOOP;
END $$;
)",

                                        R"(
ALTER TABLE uptime ADD reprieve_end_unix_ms bigint NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD worth_keeping boolean NOT NULL DEFAULT false;
ALTER TABLE rooms ADD host_links text NOT NULL DEFAULT '';
CREATE TABLE checkpoints (room text COLLATE "C" PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, body text NOT NULL);
CREATE INDEX rooms_to_weigh ON rooms (used_unix_ms) WHERE code = kept_with AND NOT deleted AND NOT worth_keeping;

-- As `append`, which the version before goes on using, but each change may span the rooms of a group, and is
-- stored whole or not at all.
CREATE FUNCTION append_changes(node bigint, is_repeat boolean, batch json) RETURNS SETOF text LANGUAGE plpgsql
SET enable_seqscan = off AS $$
DECLARE
  change record;
  is_leased boolean;
  outcome text;
BEGIN
  PERFORM pg_advisory_xact_lock(node);
  SELECT expires > clock_timestamp() INTO is_leased FROM nodes WHERE id = node FOR KEY SHARE;
  FOR change IN SELECT * FROM json_to_recordset(batch) AS (head text, codes text[], places bigint[], bodies text[])
  LOOP
    IF is_repeat THEN
      IF NOT EXISTS (SELECT FROM unnest(change.codes, change.places, change.bodies) AS given (code, place, body)
                     WHERE given.body IS DISTINCT FROM
                       (SELECT body FROM records WHERE room = given.code AND position = given.place)) THEN
        RETURN NEXT 'stored';
        CONTINUE;
      END IF;
    END IF;
    outcome := 'stored';
    -- A group that is only now being founded has no owner.
    IF change.places[array_position(change.codes, change.head)] IS DISTINCT FROM 0 THEN
      SELECT CASE WHEN owner <> node OR is_leased IS NULL THEN 'notOwner'
                  WHEN NOT is_leased THEN 'leaseLapsed' ELSE 'stored' END
        INTO outcome FROM rooms WHERE code = change.head AND NOT deleted;
    END IF;
    FOR item IN 1 .. cardinality(change.codes) LOOP
      EXIT WHEN outcome IS DISTINCT FROM 'stored';
      CONTINUE WHEN change.places[item] = 0 OR change.codes[item] = change.codes[item - 1];
      IF change.places[item] IS DISTINCT FROM
         (SELECT max(position) + 1 FROM records WHERE room = change.codes[item]) THEN
        outcome := 'positionTaken';
      END IF;
    END LOOP;
    IF outcome = 'stored' AND 0 = ANY (change.places) THEN
      BEGIN
        INSERT INTO rooms SELECT code, change.head, unix_ms()
          FROM unnest(change.codes, change.places) AS given (code, place) WHERE place = 0;
      EXCEPTION WHEN unique_violation THEN
        outcome := 'positionTaken';
      END;
    END IF;
    IF outcome = 'stored' THEN
      INSERT INTO records SELECT code, place, unix_ms(), body
        FROM unnest(change.codes, change.places, change.bodies) AS given (code, place, body);
    END IF;
    RETURN NEXT coalesce(outcome, 'roomDeleted');
  END LOOP;
END $$;
)"};

std::int64_t versionOf(PostgresConnection& database) {
  // Its tables would only seem not to exist.
  if (database
          .run("SELECT FROM pg_namespace WHERE nspname = 'tileturn' AND NOT has_schema_privilege(oid, "
               "'USAGE')")
          .size() > 0)
    throw StoreError("its schema tileturn belongs to another user, and this one may not use it");
  const bool isNew = database
                         .run(
                             "SELECT FROM pg_tables WHERE schemaname = 'tileturn' AND tablename = "
                             "'tileturn_version'")
                         .size() == 0;
  const std::int64_t version = isNew ? 0 : database.run("SELECT version FROM tileturn_version").integer();
  if (version > std::ssize(postgresMigrations)) throw newerSchema(version, std::ssize(postgresMigrations));
  return version;
}

}  // namespace

void migratePostgres(const PostgresUrl& url) {
  PostgresConnection database(url, PostgresConnection::forUpkeep);
  if (const std::string encoding(database.run("SHOW server_encoding").text(0)); encoding != "UTF8")
    throw StoreError(fmt::format("its encoding is {}, and players' names need UTF8", encoding));
  database.run(
      "SET idle_in_transaction_session_timeout = '10s'; BEGIN; SELECT pg_advisory_xact_lock(1416195173, 0)");
  const std::int64_t version = versionOf(database);
  for (auto from = version; from < std::ssize(postgresMigrations); ++from) {
    database.run(postgresMigrations.at(from));
    database.run(fmt::format("UPDATE tileturn_version SET version = {}", from + 1));
  }
  database.run("COMMIT");
  if (version < std::ssize(postgresMigrations))
    spdlog::info("migrated the database to version {} of the schema", postgresMigrations.size());
}

void requirePresentSchema(PostgresConnection& database) {
  if (versionOf(database) < std::ssize(postgresMigrations))
    throw StoreError("no server of this version has used it");
}

}  // namespace tileturn::store
