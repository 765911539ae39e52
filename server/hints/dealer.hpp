#pragma once

#include <optional>
#include <stop_token>

#include "common/base/random.hpp"
#include "server/room/setup.hpp"

namespace tileturn::hints {

// Otherwise dealing takes microseconds.
bool dealNeedsSearch(const room::Setup& setup);

// Empty only when stopped.
std::optional<room::Puzzle> deal(const room::Setup& setup, Random& random, const std::stop_token& stop = {});

}  // namespace tileturn::hints
