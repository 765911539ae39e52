#include "server/store/source.hpp"

#include <fmt/format.h>

#include "server/room/history.hpp"
#include "server/store/checkpoint.hpp"
#include "server/store/record_codec.hpp"

namespace tileturn::store {

StoreError newerSchema(std::int64_t version, std::int64_t newestKnown) {
  return StoreError{
      fmt::format("a newer Tileturn wrote it: its schema is version {}, and this one knows up to {}", version,
                  newestKnown)};
}

// The last record that it stands for must be there.
void RoomReading::skipToCheckpoint(Source& source) {
  auto history = decodeCheckpoint(source.checkpointOf(room_));
  if (!history) return;
  const std::vector<Row> last = source.rowsOf(room_, history->records - 1, 1);
  const bool fits = !last.empty() && last.front().position == history->records - 1 &&
                    last.front().storedUnixMs == history->lastStoredUnixMs;
  if (fits && replay_.resume(std::move(*history))) skipped_ = replay_.records();
}

std::optional<RoomReading::Outcome> RoomReading::readPage(Source& source) {
  auto outcome = replayPage(source);
  if (!outcome || *outcome || skipped_ == 0) return outcome;
  // It may be the checkpoint that is damaged.
  skipped_ = 0;
  replay_ = room::Replay();
  return std::nullopt;
}

// It holds the present round's log, which takes about as long to read as its records do.
std::optional<std::string> RoomReading::newCheckpoint(const room::History& history) const {
  const std::int64_t saved = history.records - skipped_ - std::ssize(history.room.game.round.log);
  return saved >= recordsWorthSkipping ? encodeCheckpoint(history) : std::nullopt;
}

std::optional<RoomReading::Outcome> RoomReading::replayPage(Source& source) {
  const std::vector<Row> rows = source.rowsOf(room_, replay_.records(), rowsInPage);
  for (const Row& row : rows) {
    if (row.position != replay_.records() || row.body.empty())
      return fmt::format("record {} is missing", replay_.records());
    const auto record = decodeRecord(row.body);
    if (!record) return fmt::format("record {} is damaged: {}", replay_.records(), record.error());
    if (auto damage = replay_.add(*record)) return *damage;
    replay_.noteStored(row.storedUnixMs);
  }
  return std::ssize(rows) < rowsInPage ? std::optional(replay_.finish()) : std::nullopt;
}

RoomReading::Outcome readWhole(Source& source, const std::string& room) {
  RoomReading reading(room, room::Replay::Moves::dropped);
  for (;;) {
    if (auto history = reading.readPage(source)) return std::move(*history);
  }
}

Checkup examine(Source& source, const SoundRoom& onSound) {
  Checkup checkup;
  for (const std::string& code : source.roomCodes()) {
    if (code.starts_with(engine::RoomCode::firstOfWatchCode)) continue;
    const auto history = readWhole(source, code);
    if (history) {
      ++checkup.soundRooms;
      if (onSound) onSound(code, *history);
    } else if (!source.registrationsOf(code).empty()) {
      checkup.damage.push_back(fmt::format("Room {}: {}", code, history.error()));
    }
  }
  return checkup;
}

}  // namespace tileturn::store
