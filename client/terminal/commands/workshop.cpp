#include "client/terminal/commands/chapters.hpp"
#include "client/terminal/commands/seat_finder.hpp"
#include "protocol/limits.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

Reading readAtTable(std::string_view argument) {
  const Words words(argument);
  const auto table = readCount(words.first);
  if (!table || Words(words.rest).first == "table") return say("typed.table");
  auto request = readRequest(words.rest.empty() ? "status" : words.rest);
  if (!request) return request;
  if (!request->isForServer() && !request->is<Topic>() && !request->is<BuildRequest>() &&
      !request->is<ReviewRequest>())
    return say("typed.notForTable", {{"command", quote(words.rest)}});
  request->table = table;
  return request;
}

Request moving(const std::string& who, int to, const std::optional<std::string>& swap) {
  return {[=](const Mirror& room, std::optional<int> table) -> Composed {
    const auto seat = findSeat(seatsAt(room, table), who);
    if (!seat) return seat.error();
    if (auto objection = objectionToTable(to, room)) return *objection;
    if (!swap) return Batch{{MoveSeat{seat->player.id, to}}, seat->table};
    const auto other = findSeat(seatsAt(room, to), *swap);
    if (!other) return other.error();
    return Batch{{MoveSeat{seat->player.id, to, other->player.id}}, seat->table};
  }};
}

Reading readMove(std::string_view argument) {
  constexpr std::string_view to = " to ";
  constexpr std::string_view inPlaceOf = " for ";
  if (const auto end = lowerCase(argument).rfind(to); end != std::string::npos) {
    const std::string_view destination = argument.substr(end + to.size());
    const auto swapAt = lowerCase(destination).find(inPlaceOf);
    const Words place(destination.substr(0, swapAt));
    const auto table = readCount(place.first == "table" ? place.rest : trim(destination.substr(0, swapAt)));
    std::optional<std::string> swap;
    if (swapAt != std::string::npos) swap = printable(trim(destination.substr(swapAt + inPlaceOf.size())));
    if (table) return moving(printable(trim(argument.substr(0, end))), *table, swap);
  }
  return say("typed.move");
}

// Without a number, enough for those who are waiting.
Reading readAddTables(std::string_view argument) {
  const auto count = readWholeNumber(argument, 1, limits::tables);
  if (!count && !argument.empty()) return say("typed.addTables", {{"most", limits::tables}});
  return Request{[count](const Mirror& room, std::optional<int> /*table*/) {
    return Batch{{AddTables{count.value_or(std::max(1, room.tablesWanted()))}}};
  }};
}

}  // namespace

Chapter workshopChapter() {
  Chapter chapter{"terminal.help.workshop"};
  chapter.add("", "tables, table N", "terminal.help.tables", {{"tables", Topic::tables}});
  chapter.add("t", "table N COMMAND", "terminal.help.table", {{"table", readAtTable}});
  chapter.add("", "table N next round", "terminal.help.tableNext");
  chapter.add("", "table N call off", "terminal.help.tableCallOff");
  chapter.add("", "table N hostlink", "terminal.help.tableHostLink");
  chapter.add("", "table N look back", "terminal.help.tableReview");
  chapter.add("a", "addtables [N]", "terminal.help.addTables", {{"addtables", readAddTables}});
  chapter.add("", "mix", "terminal.help.mix", {{"mix", Mix{}}});
  chapter.add("", "move WHO to N [for WHO]", "terminal.help.move", {{"move", readMove}});
  chapter.add("", "show tables, hide tables", "terminal.help.showTables",
              {{"show tables", ShowTables{true}}, {"hide tables", ShowTables{false}}});
  return chapter;
}

Compose forOneTable(std::string_view command, Compose compose) {
  return [command, compose = std::move(compose)](const Mirror& room, std::optional<int> table) -> Composed {
    if (table || !room.isWorkshop()) return compose(room, table);
    return say("typed.whichTable", {{"command", command}});
  };
}

Compose forOneTable(std::string_view command, std::vector<Action> actions) {
  return forOneTable(command,
                     [batch = Batch{std::move(actions)}](const auto&... /*place*/) { return batch; });
}

std::optional<std::string> objectionToTable(std::optional<int> table, const Mirror& room) {
  const std::optional<WorkshopPlace>& place = room.state().workshop;
  if (!table) return std::nullopt;
  if (!place) return say("typed.notAWorkshop");
  if (place->table) return say("typed.notFromATable");
  if (*table >= 1 && *table <= place->tables) return std::nullopt;
  return say("typed.noSuchTable", {{"table", *table}, {"tables", place->tables}});
}

}  // namespace tileturn::client
