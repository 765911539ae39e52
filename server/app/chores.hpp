#pragma once

#include <optional>

#include "server/app/database.hpp"

namespace tileturn::app {

// Does what an operator's flag asks in place of serving, if one does, and gives the exit status.
std::optional<int> doChore(const Options& options, const DatabaseChoice& database);

}  // namespace tileturn::app
