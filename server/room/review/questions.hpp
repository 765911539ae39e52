#pragma once

#include <string>
#include <string_view>

#include "protocol/review.hpp"
#include "server/room/vocabulary.hpp"

namespace tileturn::room {

// As the `ask` command does, of the position after `step` of the review's moves.
Result<Phrase, Refusal> answerAbout(const protocol::Review& review, const protocol::Names& names,
                                    std::size_t step, std::string_view question);

}  // namespace tileturn::room
