#include "server/engine/requests/reviews.hpp"

#include <algorithm>
#include <fmt/format.h>
#include <tuple>

#include "server/engine/requests/creation.hpp"
#include "server/room/review/review.hpp"

namespace tileturn::engine {
namespace {

constexpr std::size_t leastMovesInPart = 250;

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
  const std::vector<Board> positions = room::positionsIn(work.round);
  work.outline = room::outlineOf(work.round, positions);

  // By the round's length alone, so that every server gives the same review.
  const std::size_t moves = work.round.moves.size();
  const std::size_t parts =
      std::clamp<std::size_t>(moves / leastMovesInPart, 1, Solver::backgroundJobsAtOnce);
  for (std::size_t part = 0; part < parts; ++part) {
    const std::size_t first = moves * part / parts;
    std::vector<Board> stretch{positions[first]};
    Tiles tiles;
    for (std::size_t move = first; move < moves * (part + 1) / parts; ++move) {
      tiles.push_back(work.round.moves[move].move.tile);
      stretch.push_back(positions[move + 1]);
    }
    work.surveys.push_back(std::make_shared<Survey>(ports_, work.code, std::move(stretch), std::move(tiles),
                                                    work.guard.wrap([this, &work] { goOn(work); })));
  }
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
  goOn(work);
  std::size_t unmeasured = 0;
  for (const auto& survey : work.surveys) unmeasured += survey->unmeasured();
  return protocol::ReviewProgress{work.total - std::min(unmeasured, work.total), work.total, work.outline};
}

void Reviews::goOn(Work& work) {
  if (work.surveys.empty()) return;
  if (std::ranges::all_of(work.surveys, &Survey::isDone)) return finish(work);
  if (ports_.loop.now() - work.lastAsked < patience) std::ranges::for_each(work.surveys, &Survey::goOn);
}

void Reviews::finish(Work& work) {
  auto keep = ports_.loop.bind(work.guard.wrap(
      [&work](std::shared_ptr<const protocol::Review> review) { work.review = std::move(review); }));
  background_.post([keep, code = work.code, round = std::move(work.round),
                    surveys = std::exchange(work.surveys, {})]() mutable {
    room::Routes routes;
    room::Progress progress;
    for (const auto& survey : surveys) {
      routes.resize(progress.size());  // Where two meet, the later one has searched harder.
      std::ranges::move(survey->routes, std::back_inserter(routes));
      std::ranges::copy(survey->progress, std::back_inserter(progress));
    }
    keep(std::make_shared<const protocol::Review>(
        room::review(code.text(), std::move(round), std::move(routes), progress)));
  });
}

}  // namespace tileturn::engine
