#include "client/core/workshop_mirror.hpp"

#include <algorithm>

namespace tileturn::client {

using namespace protocol;

Millis WatchedTable::idle(Instant now) const {
  if (phase != Phase::playing || !care || !progress) return {};
  return care->idle + (progress->clock.running ? std::chrono::duration_cast<Millis>(now - readAt) : Millis());
}

void WorkshopMirror::apply(const Overview& overview, Instant now) {
  for (const TableSummary& summary : overview.tables) tables_[summary.table] = {summary, now};
}

void WorkshopMirror::noteAccepted(const Command& command) {
  const Action& action = command.action;
  if (const Walk* walk = std::get_if<Walk>(&action)) {
    setWalk(command.table,
            WalkPlace{walk->route.value_or(WalkRoute::key), walk->play ? std::nullopt : walk->step});
  } else if (std::holds_alternative<Reveal>(action)) {
    setWalk(command.table, WalkPlace{WalkRoute::key, 0});
  } else if (std::holds_alternative<CloseWalk>(action) || std::holds_alternative<NewPuzzle>(action)) {
    setWalk(command.table, std::nullopt);
  }
}

const WatchedTable* WorkshopMirror::find(std::optional<int> table) const {
  const auto found = tables_.find(table.value_or(0));
  return found == tables_.end() ? nullptr : &found->second;
}

std::optional<WalkPlace> WorkshopMirror::walkAt(std::optional<int> table) const {
  const auto own = table ? ownWalks_.find(*table) : ownWalks_.end();
  return own == ownWalks_.end() ? commonWalk_ : own->second;
}

std::optional<int> WorkshopMirror::longestWalk(std::optional<int> table) const {
  int longest = 0;
  for (const auto& [number, one] : tables_) {
    if (one.progress && table.value_or(number) == number)
      longest = std::max(longest, one.progress->walkLength.value_or(0));
  }
  return longest > 0 ? std::optional(longest) : std::nullopt;
}

bool WorkshopMirror::isAllSolved() const {
  const auto isSolved = [](const auto& entry) { return entry.second.solved; };
  const auto isDone = [](const auto& entry) { return entry.second.solved || entry.second.players.empty(); };
  return std::ranges::any_of(tables_, isSolved) && std::ranges::all_of(tables_, isDone);
}

bool WorkshopMirror::isPlayingExtra() const {
  return std::ranges::any_of(tables_, [](const auto& entry) {
    const WatchedTable& table = entry.second;
    const bool isRunning = table.phase == Phase::playing || table.phase == Phase::paused;
    return isRunning && table.progress && table.progress->ownPuzzle && !table.players.empty();
  });
}

std::vector<const WatchedTable*> WorkshopMirror::finishers() const {
  std::vector<const WatchedTable*> solved;
  for (const auto& [number, table] : tables_) {
    if (table.solvedAfter) solved.push_back(&table);
  }
  std::ranges::stable_sort(solved, {}, [](const WatchedTable* table) { return *table->solvedAfter; });
  return solved;
}

void WorkshopMirror::setWalk(std::optional<int> table, std::optional<WalkPlace> place) {
  if (table) {
    ownWalks_[*table] = place;
  } else {
    commonWalk_ = place;
    ownWalks_.clear();
  }
}

}  // namespace tileturn::client
