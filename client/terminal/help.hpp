#pragma once

#include <string_view>
#include <vector>

#include "client/core/mirror.hpp"

// Every command, for the help and for the hints under the command line.
namespace tileturn::client {

struct Usage {
  std::string_view keys;  // In full screen.
  std::string_view command;
  std::string_view meaning;
};

struct Chapter {
  std::string_view title;
  std::vector<Usage> usages;
};

// What this member can use, the host's work first.
std::vector<Chapter> helpFor(const Mirror& room);

// Those that the start of a line could be, or is.
std::vector<Usage> usagesFor(std::string_view line, const Mirror& room);

}  // namespace tileturn::client
