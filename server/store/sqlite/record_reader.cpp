#include "server/store/sqlite/record_reader.hpp"

#include <algorithm>

#include "server/store/sqlite/record_writer.hpp"

namespace tileturn::store {

RecordReader::RecordReader(const Database& database)
    : database_(database),
      selectRegistrations_(database.prepare(
          "SELECT code, kept_with FROM rooms WHERE (code = ?1 OR kept_with = ?1) AND NOT deleted")),
      selectPlaced_(database.prepare(
          "SELECT record FROM places WHERE room = ? AND position >= ? ORDER BY position LIMIT ?")),
      selectRecord_(
          database.prepare("SELECT position, stored_unix_ms, body FROM records WHERE id = ? AND room = ?")) {}

std::vector<std::string> RecordReader::roomCodes() {
  Statement rooms = database_.prepare("SELECT code FROM rooms WHERE NOT deleted ORDER BY code");
  return rooms.firstColumn();
}

std::vector<Registration> RecordReader::registrationsOf(const std::string& room) {
  std::vector<Registration> found;
  for (selectRegistrations_.with(room); selectRegistrations_.step();)
    found.push_back({std::string(selectRegistrations_.text(0)), std::string(selectRegistrations_.text(1))});
  return found;
}

std::vector<Row> RecordReader::rowsOf(const std::string& room, std::int64_t from, std::int64_t most) {
  const Snapshot snapshot(database_);
  if (!database_.prepare("SELECT 1 FROM rooms WHERE code = ? AND NOT deleted").with(room).step()) return {};
  const auto rowWithId = [&](std::int64_t id) {
    Row row{.position = -1};
    if (selectRecord_.with(id, room).step())
      row = {selectRecord_.integer(0), selectRecord_.integer(1), std::string(selectRecord_.text(2))};
    selectRecord_.rewind();
    return row;
  };

  std::vector<Row> rows;
  std::int64_t lastId = 0;
  for (selectPlaced_.with(room, from, most); selectPlaced_.step();)
    rows.push_back(rowWithId(lastId = selectPlaced_.integer(0)));
  if (std::ssize(rows) == most) return rows;

  followUnplaced();
  const auto latest = latest_.find(room);
  if (latest == latest_.end()) return rows;
  // The first of them may be of a room that had this code before, and has been purged.
  const auto& ids = latest->second;
  auto id = std::partition_point(ids.begin(), ids.end(), [&](std::int64_t each) {
    return each <= lastId || rowWithId(each).position < from;
  });
  for (; id != ids.end() && std::ssize(rows) < most; ++id) rows.push_back(rowWithId(*id));
  return rows;
}

std::string RecordReader::checkpointOf(const std::string& room) {
  Statement found = database_.prepare("SELECT body FROM checkpoints WHERE room = ?");
  return std::string(found.with(room).step() ? found.text(0) : "");
}

void RecordReader::followUnplaced() {
  const std::int64_t placed = database_.queryInteger("SELECT through FROM placed");
  if (placed > followedFrom_ + RecordWriter::mostUnplaced || placed > followedThrough_) {
    latest_.clear();
    followedFrom_ = followedThrough_ = placed;
  }
  Statement newer = database_.prepare("SELECT id, room FROM records WHERE id > ? ORDER BY id");
  for (newer.with(followedThrough_); newer.step();) {
    followedThrough_ = newer.integer(0);
    latest_[std::string(newer.text(1))].push_back(followedThrough_);
  }
}

}  // namespace tileturn::store
