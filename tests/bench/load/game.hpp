#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "common/base/random.hpp"
#include "common/puzzle/board.hpp"

namespace tileturn::load {

using Clock = std::chrono::steady_clock;

// One room's moves, as they were sent and as each member must hear of them.
class Game {
 public:
  static constexpr int seats = 4;

  explicit Game(Random& random);

  std::string settings(bool votes) const;
  int moves() const { return static_cast<int>(played_.size()); }
  int mover() const { return moves() / turnLength % seats; }
  Clock::time_point dueOf(int move) const { return played_.at(move).due; }

  // A legal slide that leaves the puzzle unsolved, as a command.
  std::string play(Random& random, Clock::time_point due);

  // From a spectator who has heard of that many moves: for the tile that moved last, which can always go
  // back.
  std::string voteAfter(int heard) const;

  // For a member who has heard of that many moves: how many more the message tells of. Throws unless they are
  // the next ones, with the board that they lead to.
  int movesIn(std::string_view message, int heard) const;

 private:
  static constexpr int turnLength = 3;

  struct Played {
    Tile tile;
    Board board;
    Clock::time_point due;
  };

  Board start_{4};
  std::vector<Played> played_;
};

}  // namespace tileturn::load
