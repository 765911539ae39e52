#include "server/store/sqlite/room_register.hpp"

namespace tileturn::store {

// The latest records tell when a server last ran, in a backup too. A server that stored none counts as not
// running, except during a reprieve, which could otherwise follow one upon another.
RoomRegister::RoomRegister(const Database& database, RecordWriter& records, engine::RetentionPolicy policy)
    : database_(database),
      records_(records),
      policy_(policy),
      add_(database.prepare("INSERT INTO rooms (code, kept_with, used_unix_ms) VALUES (?, ?, ?)")),
      has_(database.prepare("SELECT 1 FROM rooms WHERE code = ? AND NOT deleted")),
      lastRunningUnixMs_(database.queryInteger(
          "SELECT max(reprieve_end_unix_ms, (SELECT coalesce(max(stored_unix_ms), strftime('%s') * 1000) "
          "FROM "
          "(SELECT stored_unix_ms FROM records ORDER BY id DESC LIMIT 1000))) FROM uptime")) {}

// At every commit, since a laptop may sleep through the gap with its server running.
void RoomRegister::begin(std::int64_t unixMs) {
  unixMs_ = unixMs;
  roomsAdded_ = roomsErased_ = 0;
  if (unixMs - lastRunningUnixMs_ <= policy_.gap().count()) return;
  database_.prepare("UPDATE uptime SET reprieve_end_unix_ms = ?")
      .with(unixMs + policy_.reprieve.count())
      .step();
}

void RoomRegister::add(const std::string& code, const std::string& group) {
  add_.with(code, group, unixMs_).step();
  ++roomsAdded_;
}

bool RoomRegister::isTaken(const std::string& code) {
  return database_.prepare("SELECT 1 FROM rooms WHERE code = ?").with(code).step();
}

bool RoomRegister::has(const std::string& code) {
  if (records_.isFresh(code)) return true;
  const bool found = has_.with(code).step();
  has_.rewind();
  return found;
}

bool RoomRegister::reserve(const std::string& watchCode, const std::string& group) {
  if (has(group) && !isTaken(watchCode)) add(watchCode, group);
  Statement ours = database_.prepare("SELECT 1 FROM rooms WHERE code = ? AND kept_with = ? AND NOT deleted");
  return ours.with(watchCode, group).step();
}

bool RoomRegister::hasHostLink(const std::string& group, const std::string& tokenHash) {
  Statement found = database_.prepare("SELECT 1 FROM rooms WHERE code = ? AND instr(host_links, ?)");
  return found.with(group, tokenHash).step();
}

std::vector<engine::RoomCode> RoomRegister::erase(const std::string& group) {
  Statement mark =
      database_.prepare("UPDATE rooms SET deleted = 1 WHERE kept_with = ? AND NOT deleted RETURNING code");
  const std::vector<std::string> marked = mark.with(group).firstColumn();
  for (const std::string& code : marked) records_.place(code);  // So that it is no longer fresh.
  roomsErased_ += std::ssize(marked);
  return codesAmong(marked);
}

// A move leaves `used_unix_ms` alone, which keeps it cheap. The time is brought up to date here, once it
// looks old. A reprieved group is made to look as if it fell due at the reprieve's end.
engine::Sweep RoomRegister::sweep(room::Millis keptFor) {
  Statement suspects = database_.prepare(
      "SELECT code FROM rooms WHERE code = kept_with AND NOT deleted AND used_unix_ms < ? LIMIT ?");
  Statement parts = database_.prepare("SELECT code FROM rooms WHERE kept_with = ?");
  Statement refresh = database_.prepare("UPDATE rooms SET used_unix_ms = ? WHERE code = ?");
  const std::int64_t oldest = unixMs_ - keptFor.count();
  const std::vector<std::string> codes = suspects.with(oldest, roomsSweptAtOnce).firstColumn();

  engine::Sweep sweep{.reprieveEndUnixMs = database_.queryInteger("SELECT reprieve_end_unix_ms FROM uptime"),
                      .more = std::ssize(codes) == roomsSweptAtOnce};
  std::vector<std::string> reprieved;
  for (const std::string& code : codes) {
    std::int64_t used = 0;
    for (const std::string& part : parts.with(code).firstColumn())
      used = std::max(used, records_.lastStoredUnixMs(part));
    if (used < oldest && unixMs_ < sweep.reprieveEndUnixMs) {
      used = sweep.reprieveEndUnixMs - keptFor.count();
      reprieved.push_back(code);
    }
    refresh.with(used, code).step();
    if (used >= oldest) continue;
    const auto group = erase(code);
    sweep.erased.insert(sweep.erased.end(), group.begin(), group.end());
  }
  sweep.reprieved = codesAmong(reprieved);
  return sweep;
}

std::vector<engine::RoomCode> RoomRegister::candidates(int skipped) {
  Statement oldest = database_.prepare(
      "SELECT code FROM rooms WHERE code = kept_with AND NOT deleted AND NOT worth_keeping "
      "ORDER BY used_unix_ms, code LIMIT ? OFFSET ?");
  return codesAmong(oldest.with(roomsSweptAtOnce, std::int64_t{skipped}).firstColumn());
}

void RoomRegister::markWorthKeeping(const std::string& group) {
  database_.prepare("UPDATE rooms SET worth_keeping = 1 WHERE code = ?").with(group).step();
}

void RoomRegister::keepCheckpoint(const std::string& room, const std::string& checkpoint) {
  if (has(room)) database_.prepare("REPLACE INTO checkpoints VALUES (?, ?)").with(room, checkpoint).step();
}

bool RoomRegister::purgeSome() {
  Statement marked = database_.prepare("SELECT code FROM rooms WHERE deleted LIMIT ?");
  Statement strike = database_.prepare("DELETE FROM rooms WHERE code = ?");
  Statement forget = database_.prepare("DELETE FROM checkpoints WHERE room = ?");
  std::int64_t left = recordsPurgedAtOnce;
  for (const std::string& code : marked.with(left).firstColumn()) {
    left -= records_.purge(code, left);
    if (left <= 0) return true;
    forget.with(code).step();
    strike.with(code).step();
    --left;
  }
  return left <= 0;
}

}  // namespace tileturn::store
