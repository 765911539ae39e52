#include "client/terminal/line_parser.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <limits>
#include <optional>

#include "client/core/whole_number.hpp"
#include "common/base/text.hpp"
#include "common/puzzle/board_notation.hpp"
#include "protocol/limits.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

using Reading = Result<Request, std::string>;

Request ordering(Action action) {
  return Order(std::move(action));
}

// Which tiles exist is for the server to say, since it knows the board.
std::optional<Tile> readTile(std::string_view text) {
  constexpr int highestNumber = 999;
  return readWholeNumber(text, gapTile, highestNumber);
}

template <typename... Actions>
std::optional<Request> readBareAction(std::string_view word) {
  std::optional<Request> request;
  ((word == Actions::type ? void(request = ordering(Actions{})) : void()), ...);
  return request;
}

std::optional<Request> readLoneWord(std::string_view word) {
  if (const auto tile = readTile(word)) return Order(Push{*tile});
  if (const auto direction = fromSpelling<Direction>(word)) return Order(Push{*direction});
  if (const auto errand = fromSpelling<Errand>(word)) return *errand;
  if (word == "?") return Errand::help;
  if (word == "q" || word == "exit") return Errand::quit;
  return readBareAction<Undo, Hint, Pass, Leave, Start, Pause, Resume, Stop, Skip>(word);
}

Reading readNewPuzzle(std::string_view choice) {
  if (choice.empty()) return ordering(NewPuzzle{});
  if (const auto moves = readWholeNumber(choice, 0, std::numeric_limits<int>::max())) {
    return ordering(NewPuzzle{{.puzzle = AtDistance{*moves}}});
  }
  if (const auto name = fromSpelling<NamedPuzzle>(lowerCase(choice)))
    return ordering(NewPuzzle{{.puzzle = *name}});
  const auto board = readBoard(choice);
  if (!board) return "new takes shuffle, uniform, easy, longer or a board. " + board.error().message;
  return ordering(NewPuzzle{{.puzzle = *board}});
}

std::optional<Reading> readWithArgument(std::string_view word, std::string_view argument) {
  if (word == "new") return readNewPuzzle(argument);
  if (word == "sit") return ordering(Sit{printable(argument)});
  if (word == "rename") {
    if (!argument.empty()) return ordering(Rename{printable(argument)});
    return std::string("rename takes a name, as in: rename Ana");
  }
  if (word == "remove") {
    if (!argument.empty()) return Request(Order(Removal{printable(argument)}));
    return std::string("remove takes a player's name or seat, as in: remove Ana, or remove #2");
  }
  if (word == "suggest") {
    if (const auto tile = readTile(argument)) return ordering(Suggest{*tile});
    return std::string("suggest takes a tile's number, as in: suggest 5");
  }
  if (word == "size") {
    const auto size = readWholeNumber(argument, Board::minSize, Board::maxSize);
    if (size) return ordering(newPuzzleOfSize(*size));
    return std::string("size takes 3, 4 or 5.");
  }
  if (word == "extend") {
    const auto seconds = readWholeNumber(argument, 1, limits::seconds);
    if (seconds) return ordering(Extend{Seconds(*seconds)});
    return fmt::format("extend takes 1 to {} seconds, as in: extend 60", limits::seconds);
  }
  return std::nullopt;
}

}  // namespace

Reading readRequest(std::string_view line) {
  line = trim(line);
  const auto wordEnd = std::min(line.find_first_of(" \t"), line.size());
  const std::string word = lowerCase(line.substr(0, wordEnd));
  const std::string_view argument = trim(line.substr(wordEnd));

  if (auto reading = readWithArgument(word, argument)) return *reading;
  const auto request = readLoneWord(word);
  if (!request)
    return fmt::format("{} is not a tile's number or a command. Type help for the list.", quote(line));
  if (!argument.empty()) return fmt::format("Give one tile or command per line, not {}.", quote(line));
  return *request;
}

std::vector<std::string> commandHelp(bool forHost) {
  std::vector<std::string> lines{
      "A tile's number slides it. On another player's turn it suggests it.",
      "up, down, left, right: slide the tile that can go that way.",
      "undo, hint, pass: on your turn.",
      "suggest N: suggest tile N.",
      "board, status, invite: show the board; the players, counts and clock; the invitation.",
      "sit [NAME], leave, rename NAME: take a seat, give it up, change your name.",
      "quit: give up your seat and exit.",
  };
  if (forHost) {
    lines.emplace_back("start, pause, resume, stop, skip, extend SECONDS: run the round.");
    lines.emplace_back(
        "new [shuffle, uniform, easy, longer, a distance or a board], size N: set a new puzzle.");
    lines.emplace_back("remove NAME, remove #SEAT: take a player's seat away.");
  }
  return lines;
}

}  // namespace tileturn::client
