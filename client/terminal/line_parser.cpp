#include "client/terminal/line_parser.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <map>

#include "client/terminal/arguments.hpp"
#include "common/base/text.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

template <typename... Actions>
std::optional<Request> readBareAction(std::string_view word) {
  std::optional<Request> request;
  ((word == Actions::type ? void(request = ordering(Actions{})) : void()), ...);
  return request;
}

// Those that take no argument.
std::optional<Request> readFixedPhrase(std::string_view phrase) {
  if (const auto tile = readCount(phrase)) return Order{Push{*tile}};
  if (const auto direction = fromSpelling<Direction>(phrase)) return Order{Push{*direction}};
  if (const auto subject = fromSpelling<Subject>(phrase)) return Enquiry{*subject};
  if (const auto errand = fromSpelling<Errand>(phrase)) return *errand;
  if (phrase == "?") return Enquiry{Subject::help};
  if (phrase == "q" || phrase == "exit") return Errand::quit;
  if (phrase == "forward" || phrase == "back") return Order{Stride{phrase == "back" ? -1 : 1}};
  if (phrase == "play" || phrase == "hold") return ordering(Walk{.play = phrase == "play"});
  if (phrase == "retry" || phrase == "restart") return ordering(NewPuzzle{.again = true});
  if (phrase == "close") return ordering(CloseWalk{});
  if (phrase == "lock" || phrase == "unlock") return ordering(Lock{phrase == "lock"});
  if (phrase == "call" || phrase == "call off") return ordering(Help{phrase == "call"});
  if (phrase == "show tables" || phrase == "hide tables")
    return ordering(ShowTables{phrase == "show tables"});
  return readBareAction<Undo, Hint, Pass, Leave, Start, Pause, Resume, Stop, Skip, Preview, Key, Reveal>(
      phrase);
}

Reading readSit(std::string_view argument) {
  return ordering(Sit{printable(argument)});
}

Reading readSuggest(std::string_view argument) {
  if (const auto tile = readCount(argument)) return ordering(Suggest{*tile});
  return std::string("suggest takes a tile's number, as in: suggest 5");
}

Reading readCoach(std::string_view argument) {
  const auto show = argument.empty() ? Coach::Show::goal : fromSpelling<Coach::Show>(lowerCase(argument));
  if (show) return ordering(Coach{{}, *show});
  return std::string("coach names the goal; coach move shows the next move, and coach play makes it.");
}

Reading readReview(std::string_view argument) {
  const std::string usage =
      "review takes a move's number or moves, after round N if you like, as in: review round 2 moves";
  Reviewing request;
  if (const Words words(argument); words.first == "round") {
    const Words number(words.rest);
    request.round = readCount(number.first);
    if (!request.round) return usage;
    argument = number.rest;
  }
  if (const Words words(argument); words.first == "move" && !words.rest.empty()) argument = words.rest;
  request.move = readCount(argument);
  request.allMoves = lowerCase(argument) == "moves";
  if (!argument.empty() && !request.move && !request.allMoves) return usage;
  return Request(request);
}

Reading readFor(std::string_view argument) {
  const std::string move = lowerCase(argument);
  const bool isMove =
      readCount(move) || fromSpelling<Direction>(move) || readBareAction<Undo, Hint, Pass>(move);
  auto request = isMove ? readFixedPhrase(move) : std::nullopt;
  if (!request) return std::string("for takes a tile, a direction, undo, hint or pass, as in: for 5");
  std::get<Order>(*request).forMover = true;
  return *request;
}

Reading readAtTable(std::string_view argument) {
  const Words words(argument);
  const auto table = readCount(words.first);
  if (!table || Words(words.rest).first == "table") {
    return std::string("table takes a table's number, and a command if you like, as in: table 3 pause");
  }
  auto request = readRequest(words.rest.empty() ? spell(Subject::status) : words.rest);
  if (!request) return request;
  if (std::holds_alternative<Errand>(*request) || std::holds_alternative<Reviewing>(*request))
    return fmt::format("{} is not for one table.", quote(words.rest));
  std::visit(
      [&](auto& one) {
        if constexpr (requires { one.table; }) one.table = table;
      },
      *request);
  return request;
}

// The server knows the rest of the grammar.
bool isQuestion(const Words& words) {
  constexpr auto subjects = spelled("row", "column", "where", "turn", "time", "last", "goal");
  return std::find(subjects.begin(), subjects.end(), words.first) != subjects.end();
}

std::optional<Reading> readWithArgument(const Words& words) {
  static const std::map<std::string_view, Reading (*)(std::string_view)> readers{
      {"add", readAdd},       {"build", readBuild},       {"coach", readCoach},   {"extend", readExtend},
      {"for", readFor},       {"limit", readLimit},       {"move", readMove},     {"new", readNew},
      {"next", readNext},     {"remove", readRemove},     {"rename", readRename}, {"reorder", readReorder},
      {"rules", readRules},   {"seatlink", readSeatLink}, {"sit", readSit},       {"size", readSize},
      {"step", readStep},     {"suggest", readSuggest},   {"table", readAtTable}, {"walk", readWalk},
      {"review", readReview},
  };
  const auto reader = readers.find(words.first);
  return reader == readers.end() ? std::nullopt : std::optional(reader->second(words.rest));
}

}  // namespace

Reading readRequest(std::string_view line) {
  const Words words(line);
  if (isQuestion(words)) return ordering(Ask{printable(trim(line))});
  if (auto reading = readWithArgument(words)) return *reading;
  if (auto request =
          readFixedPhrase(words.rest.empty() ? words.first : words.first + ' ' + lowerCase(words.rest)))
    return *request;
  if (readFixedPhrase(words.first))
    return fmt::format("Give one tile or command per line, not {}.", quote(trim(line)));
  return fmt::format("{} is not a tile's number or a command. Type help for the list.", quote(trim(line)));
}

bool wantsAnotherRow(std::string_view lines) {
  Words words(lines);
  if (words.first == "table") words = Words(Words(words.rest).rest);
  if (words.first != "new" || words.rest.find('/') != std::string_view::npos) return false;
  const auto rows = split(words.rest, "\n");
  auto cells = split(rows.front(), " \t,");
  std::erase(cells, "");
  // A spreadsheet's gap is an empty cell, so the longest row tells the size.
  auto size = std::ssize(cells);
  for (const std::string_view row : rows) {
    cells = split(row, " \t,");
    const auto numbers =
        std::count_if(cells.begin(), cells.end(), [](auto cell) { return readCount(cell).has_value(); });
    if (numbers < Board::minSize - 1) return false;
    size = std::max({size, numbers, std::ptrdiff_t{Board::minSize}});
  }
  return size <= Board::maxSize && std::ssize(rows) < size;
}

}  // namespace tileturn::client
