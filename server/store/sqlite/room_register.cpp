#include "server/store/sqlite/room_register.hpp"

namespace tileturn::store {

RoomRegister::RoomRegister(const Database& database, RecordWriter& records)
    : database_(database),
      records_(records),
      add_(database.prepare("INSERT OR IGNORE INTO rooms (code, kept_with, used_unix_ms) VALUES (?, ?, ?)")),
      has_(database.prepare("SELECT 1 FROM rooms WHERE code = ? AND NOT deleted")) {}

bool RoomRegister::add(const std::string& code, const std::string& keptWith, std::int64_t unixMs) {
  add_.with(code, keptWith, unixMs).step();
  return database_.changedRows() == 1;
}

bool RoomRegister::has(const std::string& code) {
  if (records_.isFresh(code)) return true;
  const bool found = has_.with(code).step();
  has_.rewind();
  return found;
}

engine::Erasure RoomRegister::remove(const std::string& code) {
  Statement mark =
      database_.prepare("UPDATE rooms SET deleted = 1 WHERE kept_with = ? AND NOT deleted RETURNING code");
  engine::Erasure erasure;
  for (const std::string& marked : mark.with(code).firstColumn()) {
    records_.place(marked);  // So that it is no longer fresh.
    if (const auto room = engine::RoomCode::parse(marked)) erasure.rooms.push_back(*room);
  }
  return erasure;
}

// A move leaves `used_unix_ms` alone, which keeps it cheap. The time is brought up to date here, once it
// looks old.
engine::Erasure RoomRegister::removeUnusedSince(std::int64_t unixMs) {
  Statement suspects = database_.prepare(
      "SELECT code FROM rooms WHERE code = kept_with AND NOT deleted AND used_unix_ms < ? LIMIT ?");
  Statement parts = database_.prepare("SELECT code FROM rooms WHERE kept_with = ?");
  Statement refresh = database_.prepare("UPDATE rooms SET used_unix_ms = ? WHERE code = ?");
  const std::vector<std::string> codes = suspects.with(unixMs, roomsSweptAtOnce).firstColumn();
  engine::Erasure erasure{.more = std::ssize(codes) == roomsSweptAtOnce};
  for (const std::string& code : codes) {
    std::int64_t used = 0;
    for (const std::string& part : parts.with(code).firstColumn())
      used = std::max(used, records_.lastStoredUnixMs(part));
    refresh.with(used, code).step();
    if (used >= unixMs) continue;
    const engine::Erasure group = remove(code);
    erasure.rooms.insert(erasure.rooms.end(), group.rooms.begin(), group.rooms.end());
  }
  return erasure;
}

bool RoomRegister::purgeSome() {
  Statement marked = database_.prepare("SELECT code FROM rooms WHERE deleted LIMIT ?");
  Statement strike = database_.prepare("DELETE FROM rooms WHERE code = ?");
  std::int64_t left = recordsPurgedAtOnce;
  for (const std::string& code : marked.with(left).firstColumn()) {
    left -= records_.purge(code, left);
    if (left <= 0) return true;
    strike.with(code).step();
    --left;
  }
  return left <= 0;
}

}  // namespace tileturn::store
