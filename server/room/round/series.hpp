#pragma once

#include <vector>

#include "server/room/round/setup.hpp"

// Rounds that a host has chosen beforehand.
namespace tileturn::room {

// What a change of settings asks to have dealt.
struct Preparation {
  Setup first;
  std::vector<Setup> series;  // From that round on, if the change has one.

  std::optional<protocol::SeriesPlace> place() const;
};

struct Venue {
  bool isWorkshop = false;
  bool hasPhoto = false;
};

// Every round is checked now, rather than in the middle of a lesson.
Result<Preparation, Refusal> prepare(const Setup& present, const protocol::SettingsChange& change,
                                     Venue venue);

// The lasting settings are the room's rather than a round's: `title`, `picture`, `seats`, `grace`,
// `privateLogs`, `signals` and `votes`. A change to one holds for all the rounds prepared, except that those
// already played keep their seats, so that the same lesson can be run again.
bool haveSameLasting(const protocol::Settings& one, const protocol::Settings& other);
void carryLasting(std::vector<Setup>& rounds, int played, const protocol::Settings& before,
                  const protocol::Settings& after);

// The settings that prepare those rounds again, in a room that has no photo.
protocol::SettingsChange changeGiving(const std::vector<Setup>& rounds);

}  // namespace tileturn::room
