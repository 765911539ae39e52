#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/net/server.hpp"

namespace tileturn::app {

// On this the systemd unit does not try again.
constexpr int wrongFlagStatus = 2;

struct Options {
  net::ServerOptions server;
  std::optional<std::string> database;
  std::optional<std::string> backup;
  std::optional<std::string> copyFrom;
  std::optional<std::string> nodeAddress;
  std::optional<protocol::RoomCode> deleteRoom;
  std::optional<protocol::RoomCode> hostLink;
  bool check = false;
  bool listRooms = false;
  int solverThreads = 1;
  std::string logLevel = "info";
  std::string logFormat = "text";
  std::vector<std::string> strayVariables;
};

// An exit status instead, once help, the version or what is wrong with the flags has been printed.
Result<Options, int> parseOptions(int argc, const char* const* argv);

}  // namespace tileturn::app
