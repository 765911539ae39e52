#pragma once

#include <map>
#include <optional>
#include <vector>

#include "server/engine/rooms/solver_job.hpp"

namespace tileturn::engine {

// What the solver makes of a stretch of play: a route from each position, and which moves made progress. It
// asks for a little at a time, in the background, so that other rooms' searches go between.
class Survey {
 public:
  // Each tile leads from one position to the next. `onStep` is posted whenever it has got further, and waits
  // to be told to go on. It may outlive this.
  Survey(Ports ports, const RoomCode& code, std::vector<Board> positions, Tiles tiles, Task onStep);

  // Does nothing while a step is under way. A step that finds the solver busy is given up.
  void goOn();

  std::size_t unmeasured() const { return positions_.size() - routes.size(); }
  bool isDone() const { return unmeasured() == 0 && progress.size() == tiles_.size(); }

  room::Routes routes;
  room::Progress progress;

 private:
  void measure();
  void judge();
  void ask(room::Question question);
  void take(const room::Answer& answer);
  std::size_t firstLike(std::size_t position);

  Ports ports_;
  RoomCode code_;
  Tiles tiles_;
  std::vector<Board> positions_;
  Task onStep_;
  std::map<Board, std::size_t> seen_;  // Where among the positions each board first came.
  std::optional<SolverJob> job_;
};

}  // namespace tileturn::engine
