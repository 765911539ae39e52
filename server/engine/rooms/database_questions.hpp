#pragma once

#include "server/engine/members/client.hpp"

namespace tileturn::engine {

// Answers on the loop, unless the guard is dropped first. It must not outlive the client's place in its room.
void askDatabase(const Client& client, const room::DatabaseQuestion& question, const CallbackGuard& guard,
                 const Solver::Answered& done);

}  // namespace tileturn::engine
