#pragma once

#include <string>
#include <string_view>

#include "server/engine/requests/inspection.hpp"

namespace tileturn::engine {

// Only its header is read: the server never decodes a photo.
Result<protocol::Photo, Refusal> photoOf(std::string_view jpeg);

// The JPEG that a room shows, which at a table is its workshop's. For a caller who has been found to be a
// member.
void showPhoto(LiveRoom& room, Told<std::string> done);

}  // namespace tileturn::engine
