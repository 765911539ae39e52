#include "server/store/postgres/upkeep.hpp"

#include <fmt/format.h>

#include "protocol/json/writer.hpp"
#include "server/engine/keeping/retention.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/postgres/source.hpp"
#include "server/store/sqlite/file_lock.hpp"
#include "server/store/sqlite/record_reader.hpp"
#include "server/store/sqlite/schema.hpp"
#include "server/store/sqlite/upkeep.hpp"

namespace tileturn::store {
namespace {

void copyRoom(PostgresConnection& database, const std::string& code, const room::Room& room, Source& source) {
  const std::string& group = room.game.workshop ? room.game.workshop->code : code;
  constexpr std::int64_t all = std::numeric_limits<std::int64_t>::max();
  const std::vector<Row> rows = source.rowsOf(code, 0, all);
  protocol::JsonWriter json;
  json.array([&] {
    for (const Row& row : rows) {
      json.object([&] {
        json.field("position", row.position);
        json.field("stored_unix_ms", row.storedUnixMs);
        json.field("body", row.body);
      });
    }
  });
  database.run(
      "WITH room AS (INSERT INTO rooms VALUES ($1, $2, $3)) "
      "INSERT INTO records SELECT $1, position, stored_unix_ms, body FROM "
      "json_populate_recordset(NULL::records, $4)",
      {code, group, std::to_string(rows.back().storedUnixMs), json.take()});
  if (const auto& watchCode = room.secrets.watchCode)
    database.run("INSERT INTO rooms VALUES ($1, $2, unix_ms())", {*watchCode, group});
  if (PostgresSource(database).rowsOf(code, 0, all) != rows)
    throw StoreError(fmt::format("room {} did not read back as it was written", code));
}

void addHostLinks(PostgresConnection& database, const std::string& group, const std::string& tokenHashes) {
  database.run("UPDATE rooms SET host_links = host_links || ' ' || $1 WHERE code = $2", {tokenHashes, group});
}

}  // namespace

void readPostgres(const PostgresUrl& url, const SourceUse& use) {
  PostgresConnection database(url, PostgresConnection::forUpkeep);
  requirePresentSchema(database);
  PostgresSource source(database);
  use(source);
}

void addHostLinkInPostgres(const PostgresUrl& url, const std::string& group, const std::string& tokenHash) {
  PostgresConnection database(url, PostgresConnection::forUpkeep);
  addHostLinks(database, group, tokenHash);
}

Checkup copyIntoPostgres(const std::filesystem::path& file, const PostgresUrl& url) {
  if (!std::filesystem::exists(file)) throw StoreError("there is no such file");
  // A server still running on the file would go on with rooms that have been copied.
  const FileLock lock(file);
  lock.requireSoleUse();
  const Database source = openToRead(file);
  migratePostgres(url);
  PostgresConnection database(url, PostgresConnection::forUpkeep);
  database.run("BEGIN; LOCK rooms IN EXCLUSIVE MODE");
  if (database.run("SELECT FROM rooms LIMIT 1").size() > 0)
    throw StoreError("the database has rooms already");
  RecordReader reader(source);
  std::int64_t codes = 0;
  Checkup checkup = checkSqlite(source, [&](const std::string& code, const room::History& history) {
    copyRoom(database, code, history.room, reader);
    codes += history.room.secrets.watchCode ? 2 : 1;
  });
  if (hasPresentSchema(source)) {
    for (Statement links = source.prepare("SELECT code, host_links FROM rooms WHERE host_links <> ''");
         links.step();)
      addHostLinks(database, std::string(links.text(0)), std::string(links.text(1)));
  }
  // A table whose workshop did not replay still needs a row that can hold its owner.
  database.run(
      "UPDATE rooms SET kept_with = code WHERE NOT EXISTS (SELECT FROM rooms AS head WHERE head.code = "
      "rooms.kept_with)");
  // The file may have lain unused, so its rooms get the reprieve that follows any gap.
  database.run(
      "UPDATE uptime SET ms = greatest(ms, $1), at = clock_timestamp(), reprieve_end_unix_ms = unix_ms() + "
      "$2",
      {std::to_string(source.queryInteger("SELECT ms FROM uptime")),
       std::to_string(engine::RetentionPolicy::reprieve.count())});
  if (database.run("SELECT count(*) FROM rooms").integer() != codes)
    throw StoreError("the copy has not the same number of rooms");
  database.run("COMMIT; ANALYZE rooms, records");
  return checkup;
}

}  // namespace tileturn::store
