#include "server/engine/reviews.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "server/engine/room_requests.hpp"
#include "server/room/review.hpp"

namespace tileturn::engine {
namespace {

// The present round can be extended and end again, so its review lasts only while the room stands as it is.
std::string keyOf(const RoomCode& code, const protocol::State& state, std::optional<int> round) {
  const bool isPast = round && *round < state.round;
  return fmt::format("{} {} {} {}", code.text(), round.value_or(0), isPast ? 0 : state.version,
                     isPast || !state.outcome ? "" : spell(*state.outcome));
}

}  // namespace

bool Reviews::knows(const RoomCode& code, const protocol::State& state, std::optional<int> round) const {
  const std::string key = keyOf(code, state, round);
  return std::any_of(works_.begin(), works_.end(), [&](const Work& each) { return each.key == key; });
}

void Reviews::forget(const RoomCode& code) {
  works_.remove_if([&](const Work& each) { return each.code == code; });
}

void Reviews::ask(const RoomCode& code, const protocol::State& state, std::optional<int> round,
                  std::function<void(Standing)> done) {
  const std::string key = keyOf(code, state, round);
  if (auto standing = standingOf(key)) return done(std::move(*standing));

  readMoveLog(ports_, code, [=, this, done = std::move(done)](Result<protocol::RoomLog, Refusal> log) {
    if (!log) return done(log.error());
    if (auto standing = standingOf(key)) return done(std::move(*standing));
    const auto found =
        std::find_if(log->rounds.rbegin(), log->rounds.rend(), [&](const protocol::RoundLog& each) {
          return each.outcome && each.round == round.value_or(each.round);
        });
    if (found == log->rounds.rend()) {
      return done(Refusal{ErrorCode::notFound,
                          round ? fmt::format("Round {} has not been played to its end here.", *round)
                                : "No round has ended here yet."});
    }
    // One round has several keys: as the latest, by its number, and once it is past.
    const auto same = std::find_if(works_.begin(), works_.end(), [&](const Work& each) {
      return each.review && each.code == code && each.review->round == *found &&
             each.review->names == log->names;
    });
    works_.push_front(same == works_.end() ? Work{key, code, log->names, *found, room::positionsIn(*found)}
                                           : Work{.key = key, .code = code, .review = same->review});
    if (works_.size() > mostKept) works_.pop_back();
    done(standingOf(key).value());
  });
}

// Work that found the solver busy goes on when it is next asked after.
std::optional<Reviews::Standing> Reviews::standingOf(const std::string& key) {
  const auto work =
      std::find_if(works_.begin(), works_.end(), [&](const Work& each) { return each.key == key; });
  if (work == works_.end()) return std::nullopt;
  works_.splice(works_.begin(), works_, work);
  if (!work->review && !work->job) measureNext(*work);
  if (work->review) return work->review;
  return protocol::ReviewProgress{work->routes.size(), work->positions.size()};
}

void Reviews::measureNext(Work& work) {
  while (work.routes.size() < work.positions.size()) {
    const Board& board = work.positions[work.routes.size()];
    const std::size_t first = work.seen.try_emplace(board.tiles(), work.routes.size()).first->second;
    if (first < work.routes.size()) {
      work.routes.push_back(work.routes[first]);
      continue;
    }
    // The start gets at least the search that its key did, so that the review claims no less than the result.
    const room::RouteQuestion question{.start = board, .rough = !work.routes.empty(), .provenOn4x4 = true};
    work.job = std::make_unique<SolverJob>(
        ports_, work.code, question, SolverJob::Urgency::background, [this, &work] {
          const auto answer = std::exchange(work.job, nullptr)->consultation().answer;
          if (!answer) return;
          work.routes.push_back(std::get<Route>(*answer));
          measureNext(work);
        });
    return;
  }
  work.review = std::make_shared<protocol::Review>(
      room::review(work.code.text(), std::move(work.names), std::move(work.round), std::move(work.routes)));
  work.positions.clear();
  work.seen.clear();
}

}  // namespace tileturn::engine
