#include "server/app/chores.hpp"

#include <fmt/chrono.h>

#include "common/base/text.hpp"
#include "server/app/logging.hpp"
#include "server/app/system.hpp"

namespace tileturn::app {
namespace {

int reportDamage(const store::Checkup& checkup) {
  for (const std::string& sentence : checkup.damage) fail(printable(sentence));
  return checkup.damage.empty() ? 0 : 1;
}

int lookAfter(const Options& options, const DatabaseChoice& database) {
  const auto checkup = database.lookAfter(options);
  if (!checkup) return fail(checkup.error());
  fmt::print("{} holds {}.\n", options.backup.value_or(database.name()),
             counted(checkup->soundRooms, "sound room"));
  return reportDamage(*checkup);
}

int listRooms(const DatabaseChoice& database) {
  const auto checkup = database.listRooms([](const std::string& code, const room::History& history) {
    const room::Game& game = history.room.game;
    fmt::print("{}\t{:%F %R}\t{}\t{}\n", code,
               fmt::gmtime(static_cast<std::time_t>(history.firstStoredUnixMs / 1000)),
               game.workshop ? "workshop" : "room", printable(game.settings.title.value_or("")));
  });
  return checkup ? reportDamage(*checkup) : fail(checkup.error());
}

// As a server with these same flags would give it.
std::string addressOf(const net::ServerOptions& server) {
  if (server.publicUrl) return *server.publicUrl;
  const bool isEverywhere = server.address == "0.0.0.0" || server.address == "::";
  const std::string host = isEverywhere ? net::localNetworkAddress().value_or("localhost") : server.address;
  return fmt::format("http://{}:{}", host.find(':') == std::string::npos ? host : "[" + host + "]",
                     server.port);
}

int printHostLink(const protocol::RoomCode& code, const Options& options, const DatabaseChoice& database) {
  SystemEntropy entropy;
  const auto token = database.addHostLink(code, entropy);
  if (!token) return fail(token.error());
  fmt::print("{}/r/{}#host={}\n", addressOf(options.server), code.text(), token->text);
  return 0;
}

int deleteRoom(const protocol::RoomCode& code, const DatabaseChoice& database) {
  const auto rooms = database.deleteRoom(code);
  if (!rooms) return fail(rooms.error());
  fmt::print("Deleted {}.\n", counted(*rooms, "room"));
  return 0;
}

}  // namespace

std::optional<int> doChore(const Options& options, const DatabaseChoice& database) {
  if (options.deleteRoom) return deleteRoom(*options.deleteRoom, database);
  if (options.hostLink) return printHostLink(*options.hostLink, options, database);
  if (options.listRooms) return listRooms(database);
  if (options.check || options.backup || options.copyFrom) return lookAfter(options, database);
  return std::nullopt;
}

}  // namespace tileturn::app
