#include "server/store/source.hpp"

#include <fmt/core.h>

#include "server/room/history.hpp"
#include "server/store/record_codec.hpp"

namespace tileturn::store {

StoreError newerSchema(std::int64_t version, std::int64_t newestKnown) {
  return StoreError{
      fmt::format("a newer Tileturn wrote it: its schema is version {}, and this one knows up to {}", version,
                  newestKnown)};
}

Result<engine::Records, engine::LogError> recordsIn(const std::vector<Row>& rows) {
  engine::Records records;
  for (const Row& row : rows) {
    if (row.position != std::ssize(records) || row.body.empty())
      return engine::LogError{fmt::format("record {} is missing", records.size())};
    auto record = decodeRecord(row.body);
    if (!record)
      return engine::LogError{fmt::format("record {} is damaged: {}", records.size(), record.error())};
    records.push_back(std::move(*record));
  }
  return records;
}

Result<engine::Records, engine::LogError> readRecords(Source& source, const std::string& room) try {
  return recordsIn(source.rowsOf(room));
} catch (const StoreError& error) {
  return engine::LogError{error.publicCause()};
}

std::string keptWith(const std::string& room, const room::Record& first) {
  for (const room::Event& event : first.events) {
    if (const auto* placed = std::get_if<room::TablePlaced>(&event)) return placed->workshop;
  }
  return room;
}

Checkup examine(Source& source, const SoundRoom& onSound) {
  Checkup checkup;
  for (const std::string& code : source.roomCodes()) {
    const std::vector<Row> rows = source.rowsOf(code);
    if (rows.empty()) continue;
    const auto records = recordsIn(rows);
    if (const auto room = records ? room::replay(*records) : records.error().cause; !room) {
      checkup.damage.push_back(fmt::format("Room {}: {}", code, room.error()));
      continue;
    }
    ++checkup.soundRooms;
    if (onSound) onSound(code, rows, *records);
  }
  return checkup;
}

}  // namespace tileturn::store
