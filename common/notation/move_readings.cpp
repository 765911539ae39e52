#include "common/notation/move_readings.hpp"

#include <algorithm>
#include <tuple>

#include "common/base/text.hpp"
#include "common/notation/plain_spelling.hpp"

namespace tileturn::notation {
namespace {

// Passing over a line that may hold a move has to gain something.
bool isOutdone(const MoveWords& reading, const MoveWords& other) {
  if (other.fault() && other.lines() > 1) return false;
  return other.doubtfulTitles() < reading.doubtfulTitles() &&
         other.checker().played() >= reading.checker().played() &&
         (other.checker().solves() || !reading.checker().solves());
}

bool isPlayable(const MoveWords& reading) {
  return !reading.fault() && reading.checker().allPossible() && reading.checker().played() > 0;
}

auto merit(const MoveWords& reading) {
  const bool isEmpty = reading.checker().allPossible() && reading.checker().played() == 0;
  return std::tuple(isPlayable(reading), reading.fault() || !isEmpty, !reading.fault(),
                    reading.fault() ? reading.wordsRead() : reading.checker().played());
}

bool differ(const MoveChecker& one, const MoveChecker& other) {
  const MoveCheck first = one.result();
  const MoveCheck second = other.result();
  return one.played() != other.played() || first.played != second.played || first.reached != second.reached;
}

Phrase named(const MoveChecker& checker) {
  constexpr std::size_t mostShown = 12;
  const Tiles played = checker.result().played;
  std::string tiles;
  for (std::size_t index = 0; index < std::min(played.size(), mostShown); ++index)
    tiles.append(index > 0 ? " " : "").append(std::to_string(played[index]));
  if (played.size() > mostShown) tiles += "…";
  return phrase("notation.reading", {{"moves", checker.played()}, {"tiles", tiles}});
}

}  // namespace

void MoveReadings::read(TextLines::Piece piece) {
  if (piece.beginsLine) inRemark_ = isRemark(piece.text);
  if (inRemark_) return;
  const std::size_t length = withoutRemark(piece.text).size();
  inRemark_ = length < piece.text.size();
  piece.text.resize(length);
  if (trim(piece.text).empty()) return;
  // More may be added meanwhile.
  for (std::size_t next = 0; next < readings_.size();) readings_[next++].read(piece, readings_);
}

Result<MoveCheck, Phrase> MoveReadings::finish() {
  for (MoveWords& reading : readings_) reading.finish();
  std::vector<const MoveWords*> credible;
  for (const MoveWords& reading : readings_) {
    if (reading.isCredible()) credible.push_back(&reading);
  }
  const auto counts = [&](const MoveWords& reading) {
    return std::ranges::none_of(credible, [&](const MoveWords* other) { return isOutdone(reading, *other); });
  };
  // The first takes everything at face value, and wins a tie.
  const MoveWords* best = &readings_.front();
  for (const MoveWords* reading : credible) {
    if (!counts(*reading)) continue;
    if (isPlayable(*reading) && isPlayable(*best) && differ(best->checker(), reading->checker()))
      return phrase("notation.twoReadings",
                    {{"one", named(best->checker())}, {"another", named(reading->checker())}});
    if (merit(*reading) > merit(*best)) best = reading;
  }
  if (const auto& fault = best->fault()) return *fault;
  MoveCheck check = best->checker().result();
  check.note = best->note();
  return check;
}

}  // namespace tileturn::notation
