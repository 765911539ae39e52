#include "client/core/solo_times.hpp"

#include <fmt/format.h>
#include <fstream>
#include <sstream>

#include "protocol/choices.hpp"

namespace tileturn::client {

using namespace protocol;

Millis leastHumanTime(int size) {
  return choices().sizes.at(size - Board::minSize).quickest;
}

std::optional<SoloTime> soloTimeIn(const Mirror& room, std::int64_t solvedAt) {
  const State& state = room.state();
  const PastRound* round = room.endedRound();
  if (round == nullptr || round->outcome != Outcome::solved || !state.result || !room.playsAlone() ||
      state.settings.startOn != StartOn::firstMove)
    return std::nullopt;
  const auto isAnothers = [&](const Share& share) { return share.player != room.you() && share.moves > 0; };
  if (std::ranges::any_of(state.result->shares, isAnothers)) return std::nullopt;
  const bool isShuffle = round->puzzle == NamedPuzzle::shuffle || round->puzzle == NamedPuzzle::uniform;
  const bool ranked =
      isShuffle && !room.isRetry() && round->hints == 0 && round->elapsed >= leastHumanTime(round->size);
  return SoloTime{solvedAt, round->size, round->moves, round->hints, round->elapsed, ranked};
}

SoloTimes::SoloTimes(const std::optional<std::filesystem::path>& seatFolder)
    : file_(seatFolder ? seatFolder->parent_path() / "times" : "") {}

std::vector<SoloTime> SoloTimes::all() const {
  std::vector<SoloTime> times;
  std::ifstream file(file_);
  for (std::string line; std::getline(file, line);) {
    SoloTime time;
    Millis::rep elapsed = 0;
    std::istringstream fields(line);
    fields >> time.solvedAt >> time.size >> time.moves >> time.hints >> elapsed >> time.ranked;
    time.elapsed = Millis(elapsed);
    if (fields && time.size >= Board::minSize && time.size <= Board::maxSize && elapsed >= 0)
      times.push_back(time);
  }
  return times;
}

// One short append, so that two clients lose nothing of each other's.
void SoloTimes::add(const SoloTime& time) const {
  std::ofstream(file_, std::ios::app)
      << fmt::format("{} {} {} {} {} {:d}\n", time.solvedAt, time.size, time.moves, time.hints,
                     time.elapsed.count(), time.ranked);
}

bool SoloTimes::clear() const {
  std::error_code error;
  if (!file_.empty()) std::filesystem::remove(file_, error);
  return !error;
}

}  // namespace tileturn::client
