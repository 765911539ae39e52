#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <string>
#include <vector>

#include "client/terminal/controls.hpp"
#include "client/terminal/screen/keyboard.hpp"
#include "tests/unit/client/fixtures.hpp"

namespace tileturn::client {

// What reaches the server for a request, or else the objection.
inline std::string sentFor(const Request& request, ScriptedSession& script) {
  if (request.is<QuitRequest>()) return "quit";
  if (!request.isForServer()) return "nothing";
  const auto objection = Controls(script.session, "Login").send(request);
  return objection ? *objection : fmt::format("{}", fmt::join(script.takeSent(), ""));
}

inline std::string sentFor(const Request& request, const protocol::Welcome& welcome) {
  ScriptedSession script;
  script.admit(welcome);
  return sentFor(request, script);
}

inline std::string lineGives(std::string_view line, const protocol::Welcome& welcome = welcomeFor("p1")) {
  const auto request = readRequest(line);
  return request ? sentFor(*request, welcome) : request.error();
}

// What a series of keys comes to once the typist has paused.
inline std::vector<std::string> keysGive(std::string_view keys, const protocol::Welcome& welcome) {
  const std::optional room = Mirror(welcome, {});
  const auto shortcuts = shortcutsIn(Mirror(welcome, {}));
  Keyboard keyboard;
  std::vector<std::string> outcomes;
  const auto record = [&](const std::optional<Request>& request) {
    if (request) outcomes.push_back(sentFor(*request, welcome));
  };
  for (const char key : keys) record(keyboard.press(key, room, shortcuts, {}));
  record(keyboard.expire(Instant(TileTyping::digitPause)));
  return outcomes;
}

inline std::string command(protocol::Action action, std::optional<int> table = std::nullopt) {
  return protocol::encode(protocol::Command{1, std::move(action), table});
}

inline std::string puzzle(protocol::PuzzleChoice choice, std::optional<int> size = std::nullopt) {
  return command(protocol::NewPuzzle{{.size = size, .puzzle = std::move(choice)}});
}

inline std::string slide(std::variant<Tile, Direction> what) {
  return command(protocol::Slide{{.at = 1}, what});
}

}  // namespace tileturn::client
