#include "server/store/room_register.hpp"

namespace tileturn::store {
namespace {

std::vector<std::string> firstColumnOf(Statement& query) {
  std::vector<std::string> values;
  while (query.step()) values.emplace_back(query.text(0));
  return values;
}

}  // namespace

RoomRegister::RoomRegister(const Database& database)
    : database_(database),
      add_(database.prepare("INSERT OR IGNORE INTO rooms (code, kept_with, used_unix_ms) VALUES (?, ?, ?)")),
      has_(database.prepare("SELECT 1 FROM rooms WHERE code = ? AND NOT deleted")) {}

bool RoomRegister::add(const std::string& code, const std::string& keptWith, std::int64_t unixMs) {
  add_.with(code, keptWith, unixMs).step();
  return database_.changedRows() == 1;
}

bool RoomRegister::has(const std::string& code) {
  const bool found = has_.with(code).step();
  has_.rewind();
  return found;
}

engine::Erasure RoomRegister::remove(const std::string& code) {
  Statement mark =
      database_.prepare("UPDATE rooms SET deleted = 1 WHERE kept_with = ? AND NOT deleted RETURNING code");
  engine::Erasure erasure;
  for (const std::string& marked : firstColumnOf(mark.with(code))) {
    if (const auto room = engine::RoomCode::parse(marked)) erasure.rooms.push_back(*room);
  }
  return erasure;
}

// A move leaves `used_unix_ms` alone, which keeps it cheap. The time is brought up to date here, once it
// looks old.
engine::Erasure RoomRegister::removeUnusedSince(std::int64_t unixMs) {
  Statement suspects = database_.prepare(
      "SELECT code FROM rooms WHERE code = kept_with AND NOT deleted AND used_unix_ms < ? LIMIT ?");
  Statement refresh = database_.prepare(
      "UPDATE rooms SET used_unix_ms = ("
      "  SELECT coalesce(max((SELECT stored_unix_ms FROM records WHERE room = part.code ORDER BY position "
      "DESC LIMIT 1)), 0)"
      "  FROM rooms AS part WHERE part.kept_with = ?1) "
      "WHERE code = ?1 RETURNING used_unix_ms");
  const std::vector<std::string> codes = firstColumnOf(suspects.with(unixMs, roomsSweptAtOnce));
  engine::Erasure erasure{.more = std::ssize(codes) == roomsSweptAtOnce};
  for (const std::string& code : codes) {
    const bool isOld = refresh.with(code).step() && refresh.integer(0) < unixMs;
    refresh.rewind();
    if (!isOld) continue;
    const engine::Erasure group = remove(code);
    erasure.rooms.insert(erasure.rooms.end(), group.rooms.begin(), group.rooms.end());
  }
  return erasure;
}

bool RoomRegister::purgeSome() {
  Statement marked = database_.prepare("SELECT code FROM rooms WHERE deleted LIMIT ?");
  Statement purge =
      database_.prepare("DELETE FROM records WHERE id IN (SELECT id FROM records WHERE room = ? LIMIT ?)");
  Statement strike = database_.prepare("DELETE FROM rooms WHERE code = ?");
  std::int64_t left = recordsPurgedAtOnce;
  for (const std::string& code : firstColumnOf(marked.with(left))) {
    purge.with(code, left).step();
    left -= database_.changedRows();
    if (left <= 0) return true;
    strike.with(code).step();
    --left;
  }
  return left <= 0;
}

}  // namespace tileturn::store
