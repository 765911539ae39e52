#include "protocol/codec.hpp"
#include "protocol/csv.hpp"
#include "server/room/due.hpp"
#include "server/room/history.hpp"
#include "server/room/round/results.hpp"
#include "server/room/view.hpp"
#include "server/store/record_codec.hpp"
#include "tests/fuzz/target.hpp"

namespace tileturn::fuzz {

// A record on each line. A damaged log is refused, or gives a room that can be served: it never ends the
// server.
void records(std::string_view bytes) {
  std::vector<room::Record> log;
  for (const std::string_view line : split(bytes, "\n")) {
    auto record = store::decodeRecord(line);
    if (!record) continue;
    const std::string text = store::encodeRecord(*record);
    auto again = store::decodeRecord(text);
    require(again && store::encodeRecord(*again) == text);
    log.push_back(std::move(*record));
  }
  auto history = room::replay(log, room::Replay::Moves::kept);
  if (!history) return;
  room::Room& replayed = history->room;

  const room::Instant now = log.back().at + std::chrono::hours(1);
  const room::Presence presence(log.back().at);
  room::Record due{now};
  room::enact(replayed, due, presence);
  room::summarizeRounds(replayed.game, now);
  protocol::encode(
      protocol::Welcome{.state = room::view(replayed.game, presence, now), .log = replayed.game.round.log});
  protocol::encodeCsv(protocol::RoomLog{"CODE", replayed.game.names(), history->rounds});
}

}  // namespace tileturn::fuzz
