#include "server/engine/requests/reviews.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <tuple>

#include "server/engine/requests/creation.hpp"
#include "server/room/review/review.hpp"

namespace tileturn::engine {
namespace {

Refusal tooManyReviews() {
  return refuse(ErrorCode::busy, "refusal.limit.reviews");
}

}  // namespace

bool Reviews::knows(const RoomCode& code, int round) const {
  return std::any_of(works_.begin(), works_.end(),
                     [&](const Work& each) { return each.number == round && each.code == code; });
}

void Reviews::forget(const RoomCode& code) {
  for (auto work = works_.begin(); work != works_.end();) {
    if (const Work& each = *work++; each.code == code) drop(each, roomDeleted());
  }
}

void Reviews::ask(const RoomCode& code, int round, std::function<void(Standing)> done) {
  const auto known = std::find_if(works_.begin(), works_.end(), [&](const Work& each) {
    return each.number == round && each.code == code;
  });
  const bool isNew = known == works_.end();
  isNew ? void(works_.emplace_front(code, round)) : works_.splice(works_.begin(), works_, known);
  Work& work = works_.front();
  work.lastAsked = ports_.loop.now();
  if (work.total > 0) return done(standingOf(work));

  work.askers.push_back(std::move(done));
  if (!isNew) return;
  using Read = Result<protocol::RoomLog, Refusal>;
  readMoveLog(ports_.log, code, ports_.loop.bind(work.guard.wrap([this, &work](Read log) {
    log ? begin(work, log->rounds) : drop(work, log.error());
  })));
}

void Reviews::begin(Work& work, std::vector<protocol::RoundLog>& rounds) {
  const auto round = std::find_if(rounds.begin(), rounds.end(), [&](const protocol::RoundLog& each) {
    return each.round == work.number && each.outcome;
  });
  if (round == rounds.end())
    return drop(work, refuse(ErrorCode::notFound, "refusal.review.notEnded", {{"round", work.number}}));
  work.total = round->moves.size() + 1;
  if (!makeSpaceFor(work)) return drop(work, tooManyReviews());
  work.round = std::move(*round);
  work.positions = room::positionsIn(work.round);
  work.outline = room::outlineOf(work.round, work.positions);
  for (const auto& asker : std::exchange(work.askers, {})) asker(standingOf(work));
}

// What nobody is waiting for goes first, and then the longest. So many short ones never push each other out,
// and a few long ones cannot keep them out.
bool Reviews::makeSpaceFor(const Work& work) {
  const auto dispensability = [now = ports_.loop.now()](const Work& each) {
    const bool isAwaited = !each.review && now - each.lastAsked < patience;
    return std::tuple{!isAwaited, isAwaited ? each.total : 0, now - each.lastAsked};
  };
  for (;;) {
    std::size_t weight = 0;
    for (const Work& each : works_) weight += std::max(each.total, leastWeight);
    if (weight <= mostWeight) return true;
    const Work& victim = *std::max_element(
        works_.begin(), works_.end(),
        [&](const Work& one, const Work& other) { return dispensability(one) < dispensability(other); });
    if (&victim == &work || (std::get<1>(dispensability(victim)) == work.total)) return false;
    drop(victim, tooManyReviews());
  }
}

void Reviews::drop(const Work& work, const Refusal& reason) {
  for (const auto& asker : work.askers) asker(reason);
  works_.remove_if([&](const Work& each) { return &each == &work; });
}

// Work that found the solver busy, or nobody waiting, goes on when it is next asked after.
Reviews::Standing Reviews::standingOf(Work& work) {
  if (work.review) return work.review;
  if (!work.job && !work.positions.empty()) measureNext(work);
  return protocol::ReviewProgress{work.measured, work.total, work.outline};
}

void Reviews::measureNext(Work& work) {
  // In a round that goes in circles, the repeats alone would be a long task.
  constexpr std::size_t positionsAtOnce = 200;
  const std::size_t end = std::min(work.total, work.measured + positionsAtOnce);
  const auto firstLike = [&](std::size_t index) {
    return work.seen.try_emplace(work.positions[index].tiles(), index).first->second;
  };
  for (; work.measured < end && firstLike(work.measured) < work.measured; ++work.measured)
    work.routes.push_back(work.routes[firstLike(work.measured)]);
  if (work.measured == work.total) return judgeNext(work);
  if (work.measured == end) return ports_.loop.post(work.guard.wrap([this, &work] { standingOf(work); }));

  // The start gets at least the search that its key did, so that the review claims no less than the result.
  room::Question question = room::RouteQuestion{.start = work.positions.front(), .provenOn4x4 = true};
  if (work.measured > 0) {
    room::RoutesQuestion stretch{work.positions[work.measured - 1], work.routes.back()};
    for (std::size_t index = work.measured; index < end && firstLike(index) == index; ++index)
      stretch.tiles.push_back(work.round.moves[index - 1].move.tile);
    question = std::move(stretch);
  }
  const auto take = [this, &work](const SolverJob::Answer& answer) {
    work.job.reset();
    if (!answer) return;
    const auto* start = std::get_if<Route>(&*answer);
    std::ranges::move(start != nullptr ? room::Routes{*start} : std::get<room::Routes>(*answer),
                      std::back_inserter(work.routes));
    work.measured = work.routes.size();
    if (work.measured == work.total || ports_.loop.now() - work.lastAsked < patience) measureNext(work);
  };
  work.job.emplace(ports_, work.code, std::move(question), SolverJob::Urgency::background, take);
}

void Reviews::judgeNext(Work& work) {
  constexpr std::size_t movesAtOnce = 200;
  const std::size_t first = work.progress.size();
  const auto& moves = work.round.moves;
  if (first == moves.size()) return finish(work);
  room::ProgressQuestion question{work.positions[first]};
  for (std::size_t index = first; index < std::min(moves.size(), first + movesAtOnce); ++index)
    question.tiles.push_back(moves[index].move.tile);
  const auto take = [this, &work](const SolverJob::Answer& answer) {
    work.job.reset();
    if (!answer) return;
    std::ranges::copy(std::get<room::Progress>(*answer), std::back_inserter(work.progress));
    judgeNext(work);
  };
  work.job.emplace(ports_, work.code, std::move(question), SolverJob::Urgency::background, take);
}

void Reviews::finish(Work& work) {
  work.positions = std::vector<Board>();
  auto keep = ports_.loop.bind(work.guard.wrap(
      [&work](std::shared_ptr<const protocol::Review> review) { work.review = std::move(review); }));
  background_.post([keep, code = work.code, round = std::move(work.round), routes = std::move(work.routes),
                    progress = std::move(work.progress), seen = std::move(work.seen)]() mutable {
    keep(std::make_shared<const protocol::Review>(
        room::review(code.text(), std::move(round), std::move(routes), progress)));
  });
}

}  // namespace tileturn::engine
