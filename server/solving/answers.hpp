#pragma once

#include <optional>

#include "common/base/random.hpp"
#include "common/solver/solve.hpp"
#include "server/room/decide.hpp"

// The solver's side of what a room can ask.
namespace tileturn::solving {

using Day = std::chrono::sys_days;

// One that takes under a millisecond.
bool isQuick(const room::Question& question);

// On 4×4, a far distance cannot be proven without them, and a key is kept for good. The rest make do.
bool needsTables(const room::Question& question);

// Empty only when stopped.
std::optional<room::Answer> answer(const room::Question& question, Random& random, const solver::Means& means,
                                   Day today);

}  // namespace tileturn::solving
