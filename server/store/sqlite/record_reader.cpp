#include "server/store/sqlite/record_reader.hpp"

#include "server/store/sqlite/record_writer.hpp"
#include "server/store/sqlite/schema.hpp"

namespace tileturn::store {
namespace {

constexpr std::int64_t firstVersionWithRooms = 2;
constexpr std::int64_t firstVersionWithPlaces = 3;

}  // namespace

RecordReader::RecordReader(const Database& database)
    : database_(database),
      version_(schemaVersionOf(database)),
      selectIds_(database.prepare(version_ < firstVersionWithPlaces
                                      ? "SELECT id FROM records WHERE room = ? ORDER BY position"
                                      : "SELECT record FROM places WHERE room = ? ORDER BY position")),
      selectRecord_(
          database.prepare("SELECT position, stored_unix_ms, body FROM records WHERE id = ? AND room = ?")) {}

std::vector<std::string> RecordReader::roomCodes() {
  Statement rooms = database_.prepare("SELECT DISTINCT room FROM records ORDER BY room");
  return rooms.firstColumn();
}

std::vector<Row> RecordReader::rowsOf(const std::string& room) {
  const Snapshot snapshot(database_);
  std::vector<Row> rows;
  for (const std::int64_t id : idsOf(room)) {
    Row& row = rows.emplace_back();
    if (selectRecord_.with(id, room).step())
      row = {selectRecord_.integer(0), selectRecord_.integer(1), std::string(selectRecord_.text(2))};
  }
  selectRecord_.rewind();
  return rows;
}

std::vector<std::int64_t> RecordReader::idsOf(const std::string& room) {
  if (version_ >= firstVersionWithRooms &&
      !database_.prepare("SELECT 1 FROM rooms WHERE code = ? AND NOT deleted").with(room).step())
    return {};
  std::vector<std::int64_t> ids;
  for (selectIds_.with(room); selectIds_.step();) ids.push_back(selectIds_.integer(0));
  if (version_ < firstVersionWithPlaces) return ids;

  followUnplaced();
  const auto latest = latest_.find(room);
  if (latest == latest_.end()) return ids;
  const std::int64_t lastPlaced = ids.empty() ? 0 : ids.back();
  for (const std::int64_t id : latest->second) {
    // Some may be of a room that had this code before, and has been purged.
    if (id > lastPlaced && selectRecord_.with(id, room).step()) ids.push_back(id);
  }
  return ids;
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
