#include "server/store/sqlite/schema.hpp"

#include <array>
#include <fmt/core.h>

namespace tileturn::store {
namespace {

constexpr std::int64_t applicationId = 0x54696C65;  // "Tile"

// Entry N takes a database from version N to N + 1. Never change one that has been released.
constexpr std::array migrations{
    // Rows go in by rowid: a table clustered by room costs three times as much a move.
    R"(CREATE TABLE records (
         id INTEGER PRIMARY KEY,
         room TEXT NOT NULL,
         position INTEGER NOT NULL,
         stored_unix_ms INTEGER NOT NULL,
         body TEXT NOT NULL);
       CREATE UNIQUE INDEX records_by_room ON records (room, position);
       CREATE TABLE uptime (ms INTEGER NOT NULL);
       INSERT INTO uptime VALUES (0);)",

    // Rooms from before count as used at this moment, so that the upgrade itself deletes none.
    R"(CREATE TABLE rooms (
         code TEXT PRIMARY KEY,
         kept_with TEXT NOT NULL,
         used_unix_ms INTEGER NOT NULL,
         deleted INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
       CREATE INDEX rooms_by_group ON rooms (kept_with);
       CREATE INDEX rooms_by_use ON rooms (used_unix_ms) WHERE code = kept_with AND NOT deleted;
       CREATE INDEX deleted_rooms ON rooms (code) WHERE deleted;
       INSERT INTO rooms (code, kept_with, used_unix_ms)
         SELECT room,
                coalesce((SELECT json_extract(value, '$.workshop')
                          FROM json_each(iif(json_valid(body), body, '{}'), '$.events')
                          WHERE type = 'object' AND json_extract(value, '$.type') = 'tablePlaced'), room),
                strftime('%s') * 1000
         FROM (SELECT room, body, min(position) FROM records GROUP BY room);)",

    // The index becomes a table, so that it can be filled later and in bulk.
    R"(CREATE TABLE places (
         room TEXT NOT NULL,
         position INTEGER NOT NULL,
         record INTEGER NOT NULL,
         PRIMARY KEY (room, position)) WITHOUT ROWID;
       INSERT INTO places SELECT room, position, id FROM records ORDER BY room, position;
       DROP INDEX records_by_room;
       CREATE TABLE placed (through INTEGER NOT NULL);
       INSERT INTO placed SELECT coalesce(max(id), 0) FROM records;)",
};

}  // namespace

std::int64_t schemaVersionOf(const Database& database) {
  const bool isNew = database.queryInteger("SELECT count(*) FROM sqlite_master") == 0;
  if (!isNew && database.queryInteger("PRAGMA application_id") != applicationId) {
    throw StoreError("it is another program's database");
  }
  const std::int64_t version = database.queryInteger("PRAGMA user_version");
  if (version > std::ssize(migrations)) throw newerSchema(version, std::ssize(migrations));
  if (version < 0) throw StoreError("it is damaged: its schema's version is below zero");
  return version;
}

void checkPages(const Database& database) {
  Statement check = database.prepare("PRAGMA integrity_check(1)");
  const std::string_view verdict = check.step() ? check.text(0) : "";
  if (verdict != "ok")
    throw StoreError(fmt::format("it is damaged: {}", verdict.substr(verdict.rfind('\n') + 1)));
}

void migrate(const Database& database) {
  const std::int64_t version = schemaVersionOf(database);
  database.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
  // Records go in at the end and are not read back, so half a megabyte holds the pages in use.
  database.execute("PRAGMA cache_size = -512");
  for (auto from = version; from < std::ssize(migrations); ++from) {
    database.execute(
        fmt::format("BEGIN IMMEDIATE; {} PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
                    migrations.at(from), applicationId, from + 1));
  }
}

}  // namespace tileturn::store
