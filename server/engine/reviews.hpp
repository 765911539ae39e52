#pragma once

#include <functional>
#include <list>
#include <map>
#include <variant>

#include "protocol/review.hpp"
#include "server/engine/solver_job.hpp"

namespace tileturn::engine {

// Reviews, at work or done. Each measures one position at a time in the background, so hints go between.
class Reviews {
 public:
  static constexpr std::size_t mostKept = 32;

  using Standing = std::variant<protocol::ReviewProgress, std::shared_ptr<const protocol::Review>, Refusal>;

  explicit Reviews(Ports ports) : ports_(ports) {}

  // Begins it, unless that has been done. `state` is the room's; without `round`, the latest that has ended
  // is meant.
  void ask(const RoomCode& code, const protocol::State& state, std::optional<int> round,
           std::function<void(Standing)> done);

  // Whether that would be answered without reading the log.
  bool knows(const RoomCode& code, const protocol::State& state, std::optional<int> round) const;

  void forget(const RoomCode& code);

 private:
  struct Work {
    std::string key;
    RoomCode code;
    protocol::Names names;
    protocol::RoundLog round;
    std::vector<Board> positions;
    std::vector<Route> routes;          // From the first so many positions.
    std::map<Tiles, std::size_t> seen;  // Where among them each board first came.
    std::unique_ptr<SolverJob> job;
    std::shared_ptr<const protocol::Review> review;
  };

  std::optional<Standing> standingOf(const std::string& key);
  void measureNext(Work& work);

  Ports ports_;
  std::list<Work> works_;  // The one last asked for is first.
};

}  // namespace tileturn::engine
