#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/core/address.hpp"
#include "client/terminal/preferences.hpp"
#include "client/tools/tools.hpp"
#include "protocol/settings.hpp"

namespace tileturn::client {

// What `play` and `join` share.
struct Presence {
  std::string name;
  bool isNameGiven = false;  // Or else it is the login's, which several people may share.
  bool watch = false;
  bool plain = false;
  Preferences preferences;
  std::optional<std::string> hostToken;
  bool keepsHostToken = false;           // From a host link, for later visits.
  std::optional<std::string> seatToken;  // From a seat link.
};

struct PlayCommand {
  ServerAddress server;
  protocol::SettingsChange settings;
  Presence presence;
  std::optional<int> tables;  // For a workshop.
  std::string password;
};

struct JoinCommand {
  RoomAddress room;
  Presence presence;
};

struct DeleteCommand {
  RoomAddress room;
  Presence presence;
};

// The list of solo times.
struct TimesCommand {
  bool clear = false;
};

// The help or the version.
struct PrintCommand {
  std::string text;
};

using Invocation =
    std::variant<PlayCommand, JoinCommand, DeleteCommand, TimesCommand, tools::Command, PrintCommand>;

Result<Invocation, std::string> readCommandLine(int argc, const char* const* argv);

}  // namespace tileturn::client
