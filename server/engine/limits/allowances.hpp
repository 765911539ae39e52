#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "server/engine/limits/guesses.hpp"

namespace tileturn::engine {

// How fast anyone but the host may add to one room's log, other than by playing, and how fast anyone may
// signal. An allowance belongs to a seat or an address, so neither a new connection nor a new name brings a
// fresh one.
class Allowances {
 public:
  // For a command that the rules have accepted. Counts it, or says why not.
  std::optional<Refusal> spend(const room::Game& game, const room::Actor& actor,
                               const std::shared_ptr<Guesses>& address, const room::Accepted& change,
                               Instant now);

  // For a join with a token, which can stop and start the clock.
  std::optional<Refusal> spendOnReturn(const room::Game& game, const room::Actor& actor, Instant now);

 private:
  struct OfSeat {
    protocol::MemberId holder;
    RateLimit changes{protocol::limits::changesOfSeat};
    RateLimit signals{protocol::limits::signalsOfSeat};
    RateLimit returns{protocol::limits::returnsOfSeat};
    std::optional<protocol::Version> lastFree;  // One suggestion or pass on each board costs nothing.
  };

  OfSeat& ofSeat(const room::Game& game, const protocol::MemberId& holder);

  std::vector<OfSeat> seats_;
  RateLimit hostSignals_{protocol::limits::signalsOfSeat};
  std::map<std::shared_ptr<Guesses>, RateLimit> addresses_;
};

}  // namespace tileturn::engine
