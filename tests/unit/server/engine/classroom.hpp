#pragma once

#include "tests/unit/server/engine/world.hpp"

namespace tileturn::engine {

// A workshop in the lobby, with its host.
struct Classroom : Stage<ManualSolver> {
  explicit Classroom(protocol::SettingsChange settings = {}, int tables = 3)
      : workshop(make(std::move(settings), tables)),
        host(joinAt(workshop.code, {.role = protocol::Role::spectator, .hostToken = workshop.hostToken})) {}

  protocol::CreatedRoom make(protocol::SettingsChange settings, int tables) {
    settings.rules = protocol::RuleSet::tabletop;
    protocol::CreatedRoom made;
    makeWorkshop(ports, {settings, tables}, [&](const auto& result) { made = *result; });
    loop.runTasks();
    return made;
  }

  TestPeer& arrive(char name) { return joinAt(workshop.code, {.name = std::string(1, name)}); }

  void arriveAll(std::string_view names) {
    for (const char name : names) arrive(name);
  }

  // As "ABC|DE|".
  std::string seating() {
    loop.wait(OverviewFeed::delay);
    std::string text;
    for (const auto& [number, table] : host.tables) {
      text += number > 1 ? "|" : "";
      for (const protocol::Player& player : table.players) text += player.name;
    }
    return text;
  }

  protocol::CreatedRoom workshop;
  TestPeer& host;
};

}  // namespace tileturn::engine
