#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/terminal/requests.hpp"

// What follows a command's first word. Each error says what the command takes, with an example.
namespace tileturn::client {

using Reading = Result<Request, std::string>;

// The first word in lower case, and the rest as it was typed.
struct Words {
  explicit Words(std::string_view text);

  std::string first;
  std::string_view rest;
};

inline Request ordering(protocol::Action action) {
  return Order{std::move(action)};
}

// Which tiles, steps and tables exist is checked later, against the room.
std::optional<int> readCount(std::string_view text);

// In round_arguments.cpp.
Reading readNew(std::string_view argument);
Reading readBuild(std::string_view argument);
Reading readSize(std::string_view argument);
Reading readRules(std::string_view argument);
Reading readLimit(std::string_view argument);
Reading readExtend(std::string_view argument);
Reading readNext(std::string_view argument);
Reading readWalk(std::string_view argument);
Reading readStep(std::string_view argument);

// In seat_arguments.cpp.
Reading readAdd(std::string_view argument);
Reading readRename(std::string_view argument);
Reading readRemove(std::string_view argument);
Reading readReorder(std::string_view argument);
Reading readSeatLink(std::string_view argument);
Reading readMove(std::string_view argument);

}  // namespace tileturn::client
