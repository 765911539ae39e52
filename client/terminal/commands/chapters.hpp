#pragma once

#include "client/terminal/commands/commands.hpp"
#include "common/base/text.hpp"
#include "common/base/whole_number.hpp"

// Every typed command is a row in one chapter of the help, which is also how it is found.
namespace tileturn::client {

Chapter playChapter();
Chapter planChapter();
Chapter talkChapter();
Chapter terminalChapter();
Chapter generalChapter();
Chapter puzzleChapter();
Chapter roundChapter();
Chapter lookBackChapter();
Chapter seatsChapter();
Chapter workshopChapter();

// Whom a line of the help is for.
inline bool leads(const Mirror& room) {
  return room.isHost() || (room.state().hostAway && room.isSeated());
}
inline bool isSeated(const Mirror& room) {
  return room.isSeated();
}
inline bool mayMove(const Mirror& room) {
  return room.isSeated() || room.isHost();
}

// The first word in lower case, and the rest as it was typed.
struct Words {
  explicit Words(std::string_view text);

  std::string first;
  std::string_view rest;
};

// Which tiles, steps and tables exist is checked later, against the room.
inline std::optional<int> readCount(std::string_view text) {
  constexpr int highest = 999'999;
  return readWholeNumber(text, 0, highest);
}

Result<protocol::Suggestion, std::string> planOf(std::string_view who, const Mirror& room);
Composed slidesFor(const FollowRequest& request, const Mirror& room);

// For a command that a workshop's host must aim at a table.
Compose forOneTable(std::string_view command, Compose compose);
Compose forOneTable(std::string_view command, std::vector<protocol::Action> actions);

}  // namespace tileturn::client
