#include "protocol/log_csv.hpp"

#include <fmt/core.h>

namespace tileturn::protocol {
namespace {

std::string textCell(std::string text) {
  // A spreadsheet runs a cell that starts like this, quoted or not.
  if (text.find_first_of("=+-@") == 0) text.insert(0, "'");
  // Some locales split on semicolons.
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char byte : text) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

}  // namespace

std::string encodeCsv(const RoomLog& log) {
  const auto nameCell = [&](const MemberId& id) { return textCell(log.names.at(id)); };
  std::string csv = "round,move,kind,tile,direction,player,helper,elapsed_ms\n";
  for (const RoundLog& round : log.rounds) {
    int number = 0;
    for (const MoveEvent& event : round.moves) {
      csv += fmt::format("{},{},{},{},{},{},{},{}\n", round.round, ++number, spell(event.kind),
                         event.move.tile, spell(event.move.direction), nameCell(event.player),
                         event.helper ? nameCell(*event.helper) : "", event.elapsed.count());
    }
  }
  return csv;
}

}  // namespace tileturn::protocol
