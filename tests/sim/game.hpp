#pragma once

#include <optional>

#include "tests/sim/world.hpp"

namespace tileturn::sim {

// Plays a room or a workshop through faults, then stops them and has everyone finish. Gives the promise that
// was broken, if one was.
std::optional<std::string> playGame(std::uint64_t seed, Tally& tally, bool traces);

}  // namespace tileturn::sim
