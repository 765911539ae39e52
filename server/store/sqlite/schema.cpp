#include "server/store/sqlite/schema.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>

namespace tileturn::store {
namespace {

constexpr std::int64_t applicationId = 0x54696C65;  // "Tile"

// The first that was released.
constexpr std::int64_t baseVersion = 3;

// The first entry makes that version, and each other one the next. Never change one that has been released.
constexpr std::array migrations{
    // Rows go in by rowid: a table clustered by room costs three times as much a move. `places` is their
    // index, as a table so that it can be filled later and in bulk.
    R"(CREATE TABLE records (
         id INTEGER PRIMARY KEY,
         room TEXT NOT NULL,
         position INTEGER NOT NULL,
         stored_unix_ms INTEGER NOT NULL,
         body TEXT NOT NULL);
       CREATE TABLE uptime (ms INTEGER NOT NULL);
       INSERT INTO uptime VALUES (0);
       CREATE TABLE rooms (
         code TEXT PRIMARY KEY,
         kept_with TEXT NOT NULL,
         used_unix_ms INTEGER NOT NULL,
         deleted INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
       CREATE INDEX rooms_by_group ON rooms (kept_with);
       CREATE INDEX rooms_by_use ON rooms (used_unix_ms) WHERE code = kept_with AND NOT deleted;
       CREATE INDEX deleted_rooms ON rooms (code) WHERE deleted;
       CREATE TABLE places (
         room TEXT NOT NULL,
         position INTEGER NOT NULL,
         record INTEGER NOT NULL,
         PRIMARY KEY (room, position)) WITHOUT ROWID;
       CREATE TABLE placed (through INTEGER NOT NULL);
       INSERT INTO placed VALUES (0);)",

    R"(ALTER TABLE uptime ADD reprieve_end_unix_ms INTEGER NOT NULL DEFAULT 0;
       ALTER TABLE rooms ADD worth_keeping INTEGER NOT NULL DEFAULT 0;
       ALTER TABLE rooms ADD host_links TEXT NOT NULL DEFAULT '';
       CREATE TABLE checkpoints (room TEXT PRIMARY KEY, body TEXT NOT NULL);
       CREATE INDEX rooms_to_weigh ON rooms (used_unix_ms)
         WHERE code = kept_with AND NOT deleted AND NOT worth_keeping;)",
};
constexpr std::int64_t newestVersion = baseVersion + std::ssize(migrations) - 1;

}  // namespace

std::int64_t schemaVersionOf(const Database& database) {
  const bool isNew = database.queryInteger("SELECT count(*) FROM sqlite_master") == 0;
  if (!isNew && database.queryInteger("PRAGMA application_id") != applicationId) {
    throw StoreError("it is another program's database");
  }
  const std::int64_t version = database.queryInteger("PRAGMA user_version");
  if (version > newestVersion) throw newerSchema(version, newestVersion);
  if (!isNew && version < baseVersion)
    throw StoreError(fmt::format("no release of Tileturn has had version {} of the schema", version));
  return version;
}

bool hasPresentSchema(const Database& database) {
  return schemaVersionOf(database) == newestVersion;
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
  for (auto next = std::max(version + 1, baseVersion); next <= newestVersion; ++next) {
    database.execute(
        fmt::format("BEGIN IMMEDIATE; {} PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
                    migrations.at(next - baseVersion), applicationId, next));
  }
}

}  // namespace tileturn::store
