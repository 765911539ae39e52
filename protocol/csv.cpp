#include "protocol/csv.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>
#include <tuple>

#include "common/notation/boards.hpp"

namespace tileturn::protocol {
namespace {

// A spreadsheet runs a cell that starts with one of these, quoted or not. Where semicolons part the columns,
// a cell starts after each of those too.
std::string withoutFormulas(std::string_view text) {
  std::string safe;
  bool startsCell = true;
  for (const char byte : text) {
    if (startsCell && std::string_view("=+-@").find(byte) != std::string_view::npos) safe += '\'';
    startsCell = byte == ';' || (startsCell && (byte == ' ' || byte == '"'));
    safe += byte;
  }
  return safe;
}

std::string textCell(std::string_view given) {
  std::string text = withoutFormulas(given);
  // Some locales split on semicolons.
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char byte : text) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

std::string_view outcomeCell(const auto& round) {
  return round.outcome ? spell(*round.outcome) : spell(round.phase);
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
      if (round.players.empty()) continue;
      const RoundResult& result = round.result;
      // Whole seconds, since locales disagree on the decimal mark.
      csv += fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{}\r\n", index + 1, tables[index].code,
                         round.workshopRound, round.extra ? "yes" : "no", round.round,
                         textCell(fmt::format("{}", fmt::join(round.players, "; "))), writeBoard(round.start),
                         outcomeCell(round), result.moves, result.netMoves, result.hints,
                         std::chrono::floor<Seconds>(result.elapsed).count(),
                         result.shortest() ? std::to_string(*result.shortest()) : "");
    }
  }
  return csv;
}

std::string encodeCsv(const PeopleResults& results) {
  std::multimap<std::tuple<int, int, int>, std::string> rows;
  for (const auto& [person, name, rounds] : results.people) {
    for (const PersonRound& round : rounds) {
      const Part& part = round.part;
      rows.emplace(
          std::tuple(round.round, round.table.value_or(0), round.tableRound),
          fmt::format("{},{},{},{},{},{},{},{},{},{},{},{}\r\n", round.round,
                      round.table ? std::to_string(*round.table) : "", person, textCell(name), part.moves,
                      part.hints, part.suggestionsTaken, outcomeCell(round), part.suggestionsMade,
                      round.extra ? "yes" : "no", round.code, round.tableRound));
    }
  }
  std::string csv =
      "\uFEFFround,table,person,name,moves,hints,suggestions_taken,outcome,suggestions_made,extra,code,"
      "table_round\r\n";
  for (const auto& [place, row] : rows) csv += row;
  return csv;
}

}  // namespace tileturn::protocol
