#include "server/engine/requests/survey.hpp"

#include <algorithm>

namespace tileturn::engine {
namespace {

constexpr std::size_t movesInStep = 50;

}  // namespace

Survey::Survey(Ports ports, const RoomCode& code, std::vector<Board> positions, Tiles tiles, Task onStep)
    : ports_(ports),
      code_(code),
      tiles_(std::move(tiles)),
      positions_(std::move(positions)),
      onStep_(std::move(onStep)) {}

void Survey::goOn() {
  if (job_ || isDone()) return;
  unmeasured() > 0 ? measure() : judge();
}

void Survey::measure() {
  // The start gets at least the search that its key did, so that the review claims no less than the result.
  if (routes.empty()) return ask(room::RouteQuestion{.start = positions_[firstLike(0)], .provenOn4x4 = true});

  const std::size_t end = std::min(positions_.size(), routes.size() + movesInStep);
  while (routes.size() < end && firstLike(routes.size()) < routes.size())
    routes.push_back(routes[firstLike(routes.size())]);
  if (routes.size() == end) return ports_.loop.post(onStep_);

  room::RoutesQuestion question{positions_[routes.size() - 1], routes.back()};
  for (std::size_t position = routes.size(); position < end && firstLike(position) == position; ++position)
    question.tiles.push_back(tiles_[position - 1]);
  ask(std::move(question));
}

void Survey::judge() {
  room::ProgressQuestion question{positions_[progress.size()]};
  for (std::size_t move = progress.size(); move < tiles_.size() && question.tiles.size() < movesInStep;
       ++move)
    question.tiles.push_back(tiles_[move]);
  ask(std::move(question));
}

void Survey::ask(room::Question question) {
  job_.emplace(ports_, code_, std::move(question), SolverJob::Urgency::background,
               [this](const SolverJob::Answer& answer) {
                 job_.reset();
                 if (answer) take(*answer);
               });
}

void Survey::take(const room::Answer& answer) {
  if (const auto* first = std::get_if<Route>(&answer)) routes.push_back(*first);
  if (const auto* more = std::get_if<room::Routes>(&answer))
    routes.insert(routes.end(), more->begin(), more->end());
  if (const auto* more = std::get_if<room::Progress>(&answer))
    progress.insert(progress.end(), more->begin(), more->end());
  ports_.loop.post(onStep_);
}

std::size_t Survey::firstLike(std::size_t position) {
  return seen_.try_emplace(positions_[position], position).first->second;
}

}  // namespace tileturn::engine
