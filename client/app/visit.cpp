#include "client/app/visit.hpp"

#include <fmt/format.h>
#include <iostream>
#include <random>
#include <unistd.h>

#include "client/app/coming_back.hpp"
#include "client/core/rooms_api.hpp"
#include "client/core/transport.hpp"
#include "client/terminal/lines/line_mode.hpp"
#include "client/terminal/screen/screen_mode.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {
namespace {

// Often enough for a steady clock on the screen.
constexpr Millis tickInterval{100};

std::unique_ptr<Mode> chooseMode(Session& session, const Fetch& fetch, const Invitation& invitation,
                                 const Presence& presence) {
  const bool typed = ::isatty(STDIN_FILENO) == 1;
  const bool shown = ::isatty(STDOUT_FILENO) == 1;
  const Belongings belongings{presence.preferences, SoloTimes(seatFolder())};
  if (typed && shown && !presence.plain) {
    if (auto screen = Screen::open()) {
      return std::make_unique<ScreenMode>(session, fetch, presence.name, invitation, std::move(screen),
                                          belongings);
    }
  }
  // A program reading our output gets UTF-8 whatever the locale.
  const LineMode::Streams streams{STDIN_FILENO, typed, std::cout, shown ? localeCharset() : Charset::utf8};
  return std::make_unique<LineMode>(session, fetch, presence.name, invitation, streams, belongings);
}

Exit run(EventLoop& loop, Session& session, Mode& mode, const std::function<void()>& remember) {
  for (;;) {
    session.tick();
    remember();
    if (auto exit = mode.update()) return *exit;
    const EventLoop::Wake wake = loop.wait(tickInterval, mode.wantsInput());
    if (wake.input) mode.readInput();
    if (wake.interrupt) mode.interrupt();
  }
}

// A host at a workshop's own code runs all its tables, and must not be seated at one.
bool hostsWorkshop(const protocol::RoomInfo& info, const Presence& presence, SeatMemory& memory) {
  const bool isWorkshop = info.workshop && !info.workshop->table;
  return isWorkshop && !presence.seatToken && (presence.hostToken || memory.recallHostToken());
}

Result<protocol::RoomInfo, std::string> lookUp(const RoomAddress& room, const Presence& presence) {
  auto info = lookUpRoom(room, presence.hostToken.value_or(presence.seatToken.value_or("")));
  if (info) return info;
  SeatMemory memory(seatFolder(), memoryKey(room, std::nullopt), presence.name);
  const std::string remembered = memory.recallHostToken().value_or(memory.recallToken().value_or(""));
  return remembered.empty() ? info : lookUpRoom(room, remembered);
}

Exit withWordOfLoss(Exit exit, int unconfirmed) {
  if (unconfirmed == 0) return exit;
  return {exit.status == 0 ? Exit::failed : exit.status,
          joined({say("connection.unanswered", {{"count", unconfirmed}}), exit.message})};
}

enum class Visitor { guest, maker };

Exit attend(JoinCommand command, Visitor visitor) {
  Presence& presence = command.presence;
  const RoomAddress& room = command.room;
  const auto info = lookUp(room, presence);
  if (!info) return Exit::failure(info.error());
  // A watch link opens nothing else, whatever token the environment holds.
  if (info->watchOnly)
    presence = {presence.name, presence.isNameGiven, true, presence.plain, presence.preferences};
  const Invitation invitation{room.code.text(), info->invitation.value_or(room.invitation()),
                              info->localOnly};
  SeatMemory memory(seatFolder(), memoryKey(room, info->invitation), presence.name);
  // Nobody else has this token, and the visit may end before any welcome.
  if (visitor == Visitor::maker) memory.keepHostToken(presence.hostToken.value_or(""));
  if (hostsWorkshop(*info, presence, memory)) presence.watch = true;

  EventLoop loop;
  const auto link = makeWebSocketLink(loop, room);
  Session session(*link, joinsToTry(presence, memory), std::chrono::steady_clock::now,
                  std::random_device()());
  if (presence.isNameGiven && !presence.seatToken) session.returnAsSamePerson();
  if (info->workshop && ::isatty(STDIN_FILENO) == 1) session.waitForSeat();
  const auto mode = chooseMode(session, makeFetch(loop, room.server), invitation, presence);
  if (const auto folder = seatFolder(); folder && !memory.isUsable()) {
    mode->warn(say("terminal.exit.notRemembered",
                   {{"host", presence.hostToken.has_value()}, {"folder", printable(folder->string())}}));
  }
  Exit exit = run(loop, session, *mode, [&] {
    if (!session.mirror()) return;
    if (const std::string name = session.name().value_or(presence.name); name != presence.name) {
      presence.name = name;
      memory.handOverTo(name);
    }
    if (session.mirror()->isSeated()) memory.keepToken(session.token());
    // Not before the welcome, lest a mistyped link replace a good token.
    if (std::exchange(presence.keepsHostToken, false)) memory.keepHostToken(presence.hostToken.value_or(""));
  });
  if (session.mirror() && session.mirror()->isSeated()) presence.watch = false;
  const bool belongs = session.mirror() || visitor == Visitor::maker;
  const bool keepsSeat = session.mirror() && isSeatIrreplaceable(*session.mirror());
  if (mode->isFullScreen() && belongs && exit.message.empty())
    exit.message = joined({keepsSeat ? say("terminal.exit.seatKept") : "", wayBack(command)});
  return withWordOfLoss(exit, session.unconfirmed());
}

}  // namespace

Exit play(const PlayCommand& command) {
  const auto server = locate(command.server);
  if (!server) return Exit::failure(server.error());
  const auto created = createRoom(*server, command.settings, command.tables, command.password);
  if (!created) return Exit::failure(created.error());
  const auto room = readRoomAddress(created->code, *server);
  if (!room) return Exit::failure(room.error());
  JoinCommand asHost{*room, command.presence};
  asHost.presence.hostToken = created->hostToken;
  return attend(asHost, Visitor::maker);
}

Exit join(const JoinCommand& command) {
  const auto server = locate(command.room.server);
  if (!server) return Exit::failure(server.error());
  return attend({{*server, command.room.code}, command.presence}, Visitor::guest);
}

Exit erase(const DeleteCommand& command) {
  const auto server = locate(command.room.server);
  if (!server) return Exit::failure(server.error());
  const RoomAddress room{*server, command.room.code};
  const Presence& presence = command.presence;
  const auto info = lookUp(room, presence);
  if (!info) return Exit::failure(info.error());
  SeatMemory memory(seatFolder(), memoryKey(room, info->invitation), presence.name);
  const auto hostToken = presence.hostToken ? presence.hostToken : memory.recallHostToken();
  if (!hostToken) return Exit::failure(say("terminal.exit.deleteNeedsHost"));
  if (const auto failure = deleteRoom(room, *hostToken)) return Exit::failure(*failure);
  std::cout << say(info->workshop ? "terminal.exit.workshopDeleted" : "terminal.exit.roomDeleted",
                   {{"code", room.code.text()}})
            << '\n';
  return {};
}

}  // namespace tileturn::client
