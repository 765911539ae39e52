#pragma once

#include <functional>
#include <list>
#include <memory>
#include <variant>
#include <vector>

#include "protocol/review.hpp"
#include "server/engine/requests/survey.hpp"

namespace tileturn::engine {

// Reviews, at work or done. They are of rounds that can no longer change, and hold no names, which can.
class Reviews {
 public:
  // Of all that are in memory, in positions; each counts for `leastWeight` at the least.
  static constexpr std::size_t mostWeight = 150'000;
  static constexpr std::size_t leastWeight = 100;
  // Work that nobody has asked after for this long waits until someone does.
  static constexpr Millis patience = std::chrono::seconds(30);

  using Standing = std::variant<protocol::ReviewProgress, std::shared_ptr<const protocol::Review>, Refusal>;

  // `background` is for work that would hold up `ports.loop`.
  Reviews(Ports ports, Loop& background) : ports_(ports), background_(background) {}

  // Begins it, unless that has been done.
  void ask(const RoomCode& code, int round, std::function<void(Standing)> done);

  // Whether that would be answered without another reading of the log.
  bool knows(const RoomCode& code, int round) const;

  void forget(const RoomCode& code);

 private:
  struct Work {
    Work(RoomCode code, int number) : code(code), number(number) {}

    RoomCode code;
    int number;
    Instant lastAsked;
    std::vector<std::function<void(Standing)>> askers;  // While the log is being read.
    std::size_t total = 0;                              // Of positions, once it has been.
    protocol::RoundLog round;
    protocol::Outline outline;
    std::vector<std::shared_ptr<Survey>> surveys;  // Each begins where the one before ends.
    std::shared_ptr<const protocol::Review> review;
    CallbackGuard guard;
  };

  void begin(Work& work, std::vector<protocol::RoundLog>& rounds);
  bool makeSpaceFor(const Work& work);
  void drop(const Work& work, const Refusal& reason);
  Standing standingOf(Work& work);
  void goOn(Work& work);
  void finish(Work& work);

  Ports ports_;
  Loop& background_;
  std::list<Work> works_;  // The one last asked for is first.
};

}  // namespace tileturn::engine
