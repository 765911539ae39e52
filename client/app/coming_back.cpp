#include "client/app/coming_back.hpp"

#include <algorithm>
#include <cctype>
#include <fmt/format.h>
#include <random>

namespace tileturn::client {

using namespace protocol;

namespace {

std::string shellWord(const std::string& text) {
  const auto isSafe = [](unsigned char letter) {
    return std::isalnum(letter) != 0 ||
           std::string_view("/:._-").find(static_cast<char>(letter)) != std::string_view::npos;
  };
  if (std::all_of(text.begin(), text.end(), isSafe)) return text;
  std::string quoted = "'";
  for (const char letter : text) quoted += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return quoted + "'";
}

std::string newJoinKey() {
  std::random_device entropy;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", entropy(), entropy(), entropy(), entropy());
}

}  // namespace

// A host who made the room by loopback may come back by its invitation. Only a server on this machine is
// believed about its address: any other could name a third, and be sent the tokens for that.
std::string memoryKey(RoomAddress room, const std::optional<std::string>& invitation) {
  std::string& host = room.server.host;
  if (host != "localhost" && host != "127.0.0.1" && host != "::1") return room.invitation();
  host = "localhost";
  return invitation.value_or(room.invitation());
}

std::vector<Join> joinsToTry(const Presence& presence, SeatMemory& memory) {
  std::vector<Join> joins{{.role = presence.watch ? Role::spectator : Role::player,
                           .name = presence.name,
                           .token = presence.seatToken,
                           .hostToken = presence.hostToken,
                           .joinKey = newJoinKey()}};
  // The server's refusal does not say which token it means, so each is tried without the other too.
  const auto tryFirstWith = [&](std::optional<std::string> Join::* field,
                                const std::optional<std::string>& token) {
    if (!token) return;
    std::vector<Join> better = joins;
    for (Join& join : better) join.*field = token;
    joins.insert(joins.begin(), better.begin(), better.end());
  };
  if (!presence.watch && !presence.seatToken) tryFirstWith(&Join::token, memory.recallToken());
  if (!presence.hostToken) tryFirstWith(&Join::hostToken, memory.recallHostToken());
  return joins;
}

std::string wayBack(const JoinCommand& command) {
  const std::string join =
      fmt::format("tileturn join {} --name {}{}", shellWord(command.room.invitation()),
                  shellWord(command.presence.name), command.presence.watch ? " --watch" : "");
  return say("terminal.exit.wayBack", {{"command", join}});
}

}  // namespace tileturn::client
