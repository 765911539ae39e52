#include "protocol/csv.hpp"

#include <fmt/format.h>

#include "common/notation/boards.hpp"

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

std::string encodeCsv(const std::vector<TableResults>& tables) {
  std::string csv =
      "\uFEFFtable,code,round,extra,table_round,players,start,outcome,moves,net_moves,hints,seconds,"
      "shortest\r\n";
  for (std::size_t index = 0; index < tables.size(); ++index) {
    for (const RoundSummary& round : tables[index].rounds) {
      const RoundResult& result = round.result;
      // Whole seconds, since locales disagree on the decimal mark.
      csv += fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{}\r\n", index + 1, tables[index].code,
                         round.workshopRound, round.extra ? "yes" : "no", round.round,
                         textCell(fmt::format("{}", fmt::join(round.players, "; "))), writeBoard(round.start),
                         round.outcome ? spell(*round.outcome) : spell(round.phase), result.moves,
                         result.netMoves, result.hints, std::chrono::floor<Seconds>(result.elapsed).count(),
                         result.shortest() ? std::to_string(*result.shortest()) : "");
    }
  }
  return csv;
}

}  // namespace tileturn::protocol
