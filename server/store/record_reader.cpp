#include "server/store/record_reader.hpp"

#include <fmt/core.h>

#include "server/store/record_codec.hpp"
#include "server/store/schema.hpp"

namespace tileturn::store {

RecordReader::RecordReader(const Database& database)
    : select_(database.prepare(fmt::format(
          "SELECT position, body FROM records WHERE room = ?1 {} ORDER BY position",
          schemaVersionOf(database) > 1 ? "AND NOT EXISTS (SELECT 1 FROM rooms WHERE code = ?1 AND deleted)"
                                        : ""))) {}

Result<engine::Records, engine::LogError> RecordReader::read(const std::string& room) {
  try {
    engine::Records records;
    for (select_.with(room); select_.step();) {
      if (select_.integer(0) != std::ssize(records))
        throw SqliteError(fmt::format("record {} is missing", records.size()));
      auto record = decodeRecord(select_.text(1));
      if (!record) throw SqliteError(fmt::format("record {} is damaged: {}", records.size(), record.error()));
      records.push_back(std::move(*record));
    }
    return records;
  } catch (const SqliteError& error) {
    select_.rewind();
    return engine::LogError{error.what()};
  }
}

}  // namespace tileturn::store
