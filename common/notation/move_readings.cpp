#include "common/notation/move_readings.hpp"

#include <algorithm>
#include <tuple>

#include "common/base/text.hpp"
#include "common/notation/plain_spelling.hpp"

namespace tileturn::notation {
namespace {

// Passing over a line that may hold a move has to gain something.
bool isOutdone(const MoveReading& reading, const MoveReading& other) {
  if (other.fault() && other.lines() > 1) return false;
  return other.above().titles.size() < reading.above().titles.size() &&
         other.checker().played() >= reading.checker().played() &&
         (other.checker().solves() || !reading.checker().solves());
}

bool isPlayable(const MoveReading& reading) {
  return !reading.fault() && reading.checker().allPossible() && reading.checker().played() > 0;
}

auto merit(const MoveReading& reading) {
  const bool isEmpty = reading.checker().allPossible() && reading.checker().played() == 0;
  return std::tuple(isPlayable(reading), reading.fault() || !isEmpty, !reading.fault(), reading.progress());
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
  if (piece.beginsLine) return readLine(piece);
  const std::vector<MoveWord> words = moveWordsIn(piece.text);
  for (Branch& branch : branches_) branch.reading.play(words);
}

void MoveReadings::readLine(const TextLines::Piece& piece) {
  const bool atTheTop = std::ranges::any_of(branches_, [](const Branch& branch) {
    return !branch.reading.fault() && !branch.reading.above().haveMoves;
  });
  const MoveLine line(piece.text, atTheTop && piece.endsLine);
  if (line.words.empty()) return;
  for (auto branch = branches_.begin(); branch != branches_.end(); ++branch) {
    if (branch->reading.fault()) continue;
    const auto leadIn = [&](const Layout& layout) { return leadOf(line, layout, branch->reading.above()); };
    std::vector<Layout>& layouts = branch->layouts;
    const std::optional<Lead> lead = leadIn(layouts.front());
    const auto others = std::stable_partition(layouts.begin(), layouts.end(),
                                              [&](const Layout& layout) { return leadIn(layout) == lead; });
    if (others != layouts.end())
      branches_.insert(std::next(branch), {branch->reading, {others, layouts.end()}});
    layouts.erase(lead ? others : layouts.begin(), layouts.end());
    if (lead) branch->reading.readLine(piece.line, line, *lead, piece.endsLine);
  }
  std::erase_if(branches_, [](const Branch& branch) { return branch.layouts.empty(); });
}

Result<MoveCheck, Phrase> MoveReadings::finish() {
  std::vector<const MoveReading*> credible;
  for (Branch& branch : branches_) {
    branch.reading.finish();
    if (branch.reading.isCredible()) credible.push_back(&branch.reading);
  }
  const auto counts = [&](const MoveReading& reading) {
    return std::ranges::none_of(credible,
                                [&](const MoveReading* other) { return isOutdone(reading, *other); });
  };
  const MoveReading* best = credible.front();
  for (const MoveReading* reading : credible) {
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
