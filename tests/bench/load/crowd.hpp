#pragma once

#include <deque>
#include <functional>
#include <queue>

#include "tests/bench/load/dialect.hpp"
#include "tests/bench/load/game.hpp"

namespace tileturn::load {

// What one spell of play came to. A delay runs from when a move was due until one member heard of it.
struct Tally {
  std::int64_t moves = 0;
  std::int64_t deliveredBytes = 0;
  std::vector<Clock::duration> playerDelays;
  std::vector<Clock::duration> spectatorDelays;
};

// Rooms of four on one server, on one thread. Anything lost, repeated, refused or overdue throws.
class Crowd {
 public:
  // Spectators who vote do so on every board, as soon as they see it.
  Crowd(Dialect dialect, bool votes) : dialect_(std::move(dialect)), votes_(votes) {}

  void addRooms(int count);
  void addSpectatorsToFirstRoom(int count);

  // A room has one move in flight. Its next is due `interval` after the last was; or with no interval, as
  // soon as all four have heard. Returns when everyone has heard everything.
  Tally play(Clock::duration length, Clock::duration interval);

  // Only answers pings.
  void idle(Clock::duration length);

 private:
  struct Member;

  struct Room {
    Game game;
    std::string code;
    std::vector<Member*> members;  // The players come first, in seat order.
    int playersYetToHear = 0;
  };

  struct Member {
    Socket socket;
    Room& room;
    bool isPlayer;
    int heard = 0;
    FrameReader frames;
  };

  using Turn = std::pair<Clock::time_point, Room*>;

  void join(Room& room, bool isPlayer);
  void serveUntil(const std::function<bool()>& isDone, Clock::time_point latest);
  void schedule(Room& room, Clock::time_point due);
  void sendWhatIsDue();
  void read(Member& member);
  void hear(Member& member, std::string_view message, Clock::time_point now);

  Dialect dialect_;
  bool votes_;
  Random random_{1};
  std::deque<Room> rooms_;
  std::deque<Member> members_;
  // Spectators are read a few at a time, so that reading them adds little to a player's delay.
  Poller players_{1024};
  Poller spectators_{16};
  std::priority_queue<Turn, std::vector<Turn>, std::greater<>> turns_;
  std::int64_t messagesAwaited_ = 0;
  Clock::duration interval_{};
  Clock::time_point end_;
  Tally tally_;
};

}  // namespace tileturn::load
