#include "server/store/schema.hpp"

#include <array>
#include <fmt/core.h>

namespace tileturn::store {
namespace {

constexpr std::int64_t applicationId = 0x54696C65;  // "Tile"

// Entry N takes a database from version N to N + 1. Never change one that has been released.
constexpr std::array migrations{
    // Rows go in by rowid, with an index beside them: a table clustered by room costs three times as much a
    // move.
    R"(CREATE TABLE records (
         id INTEGER PRIMARY KEY,
         room TEXT NOT NULL,
         position INTEGER NOT NULL,
         stored_unix_ms INTEGER NOT NULL,
         body TEXT NOT NULL);
       CREATE UNIQUE INDEX records_by_room ON records (room, position);
       CREATE TABLE uptime (ms INTEGER NOT NULL);
       INSERT INTO uptime VALUES (0);)",
};

}  // namespace

void migrate(const Database& database) {
  const bool isNew = database.queryInteger("SELECT count(*) FROM sqlite_master") == 0;
  if (!isNew && database.queryInteger("PRAGMA application_id") != applicationId) {
    throw SqliteError("it is another program's database");
  }
  const std::int64_t version = database.queryInteger("PRAGMA user_version");
  if (version > std::ssize(migrations)) {
    throw SqliteError(
        fmt::format("a newer Tileturn wrote it: its schema is version {}, and this one knows up to {}",
                    version, migrations.size()));
  }

  database.execute("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  for (auto from = version; from < std::ssize(migrations); ++from) {
    database.execute(
        fmt::format("BEGIN IMMEDIATE; {} PRAGMA application_id = {}; PRAGMA user_version = {}; COMMIT",
                    migrations.at(from), applicationId, from + 1));
  }
}

}  // namespace tileturn::store
