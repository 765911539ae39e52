#pragma once

#include "server/engine/members/client.hpp"

// How a connection comes to speak for a member. The client must be attached to a room of an open group.
namespace tileturn::engine {

// True if its address may learn nothing of this room, and its first message has no token that says otherwise.
bool turnsAwayGuesser(const ClientPtr& client, Instant now);

void join(const ClientPtr& client, const protocol::Join& request, Instant now);

// For a client whose token now leads to another table, or another member: welcomes it anew.
void followToken(const ClientPtr& client);

}  // namespace tileturn::engine
