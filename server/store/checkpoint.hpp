#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/room/history.hpp"

// What a room's first records add up to, so that loading it need not replay its earlier rounds. The log stays
// the truth: a checkpoint that is missing or unreadable costs only time.
namespace tileturn::store {

// Empty unless it reads back the same.
std::optional<std::string> encodeCheckpoint(const room::History& history);

// Empty if it is damaged, or was made under other rules.
std::optional<room::History> decodeCheckpoint(std::string_view text);

// Of the sources that say what records add up to. The build defines it.
std::string_view rulesDigest();

}  // namespace tileturn::store
