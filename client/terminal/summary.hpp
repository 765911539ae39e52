#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/core/mirror.hpp"

// How things stand, in words. Names in it are as the server sent them.
namespace tileturn::client {

struct Invitation {
  std::string code;
  std::string link;
  bool localOnly = false;
};

std::string describe(const Invitation& invitation);

// "classic 4×4"
std::string describe(const protocol::Settings& settings);

// "5 moves, 1 hint"
std::string describe(const protocol::Share& share);

// Whose turn it is and how much is left, or else the phase. `moverName` stands in for a name too long to
// show.
std::string headline(const Mirror& room, Instant now, const std::optional<std::string>& moverName = {});

// Empty until the round has ended.
std::vector<std::string> resultSentences(const protocol::State& state);

// "you", "away" and so on.
std::vector<std::string> remarksOn(const protocol::Player& player, const Mirror& room);

// "1:05", or "13:55 left" against a limit.
std::string clockFace(const Mirror& room, Instant now);

// "1 minute 5 seconds"
std::string durationInWords(protocol::Seconds duration);

// Whether the server takes `start` and `newPuzzle` from this member now.
bool mayBeginRounds(const Mirror& room);

// Likewise for `resume`.
bool mayResume(const Mirror& room);

}  // namespace tileturn::client
