#include "client/terminal/keyboard.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <utility>

#include "client/terminal/lettering.hpp"
#include "client/terminal/line_parser.hpp"
#include "client/terminal/summary.hpp"

namespace tileturn::client {
namespace {

std::optional<Request> pushing(std::optional<Tile> tile) {
  return tile ? std::optional<Request>(Order{Push{*tile}}) : std::nullopt;
}

std::optional<Request> requestOf(std::string_view command) {
  auto request = readRequest(command);
  return request ? std::optional(std::move(*request)) : std::nullopt;
}

std::optional<Request> answerTo(const Shortcut& asking, char key,
                                const std::vector<protocol::Player>& seats) {
  if (asking.question == Shortcut::Question::whichPlayer) {
    const int seat = key - '1';
    if (seat < 0 || seat >= std::ssize(seats)) return std::nullopt;
    return Order{protocol::Remove{seats[seat].id}};
  }
  if (asking.question == Shortcut::Question::whichSize) return requestOf(std::string("size ") + key);
  return key == 'y' ? requestOf(asking.command) : std::nullopt;
}

std::string askWhichPlayer(const std::vector<protocol::Player>& seats) {
  constexpr int nameColumns = 10;
  std::string question = "Remove whom?";
  int number = 0;
  for (const protocol::Player& player : seats) {
    question +=
        fmt::format(" {} {}{};", ++number, cutTo(nameColumns, spelledForGrid(localeCharset(), player.name)),
                    player.present ? "" : " (away)");
  }
  return question + " any other key for nobody.";
}

}  // namespace

std::optional<Request> Keyboard::press(const Input& input, const std::optional<Mirror>& room,
                                       const Shortcuts& shortcuts, Instant now, bool settled) {
  if (room && field_.isOpen()) return field_.press(input, settled ? &*room : nullptr);
  const Input lower = inLowerCase(input);
  const char* key = std::get_if<char>(&lower);
  if (const auto asking = std::exchange(asking_, std::nullopt)) {
    return key != nullptr ? answerTo(*asking, *key, seats_) : std::nullopt;
  }
  if (typing_.takes(input) && room) return pressNumber(std::get<char>(input), *room, now);
  if (room) seats_ = room->state().players;

  const auto shortcut =
      std::find_if(shortcuts.begin(), shortcuts.end(), [&](const Shortcut& one) { return one.key == lower; });
  if (shortcut != shortcuts.end()) return pressShortcut(*shortcut);
  if (const auto* direction = std::get_if<Direction>(&input)) return Order{Push{*direction}};
  const auto* click = std::get_if<TileClick>(&input);
  return click != nullptr ? pushing(click->tile) : std::nullopt;
}

std::optional<Request> Keyboard::expire(Instant now) {
  return pushing(typing_.expire(now));
}

std::string Keyboard::prompt() const {
  if (!asking_) return typing_.prompt();
  using enum Shortcut::Question;
  switch (asking_->question) {
    case endRound: return "End this round? y for yes; any other key for no.";
    case giveUpSeat: return "Give up your seat? y for yes; any other key for no.";
    case reveal: return "Show the answer? Whoever sees it cannot play on. y for yes; any other key for no.";
    case whichSize: return "A new puzzle of which size? 3, 4 or 5; any other key for none.";
    case whichPlayer: return askWhichPlayer(seats_);
    case rest:
    case none: break;
  }
  return "";
}

// Where there are no tiles to slide, a number is a step's or a table's.
std::optional<Request> Keyboard::pressNumber(char key, const Mirror& room, Instant now) {
  if (isDigit(key) && (isSteering(room) || room.isWorkshop())) {
    field_.open(fmt::format("{} {}", isSteering(room) ? "step" : "table", key));
    return std::nullopt;
  }
  return pushing(typing_.press(key, room.state().settings.size, room.movableTiles(), now));
}

std::optional<Request> Keyboard::pressShortcut(const Shortcut& shortcut) {
  if (shortcut.question == Shortcut::Question::none) return requestOf(shortcut.command);
  if (shortcut.question == Shortcut::Question::rest) {
    field_.open(std::string(shortcut.command));
  } else {
    asking_ = shortcut;
  }
  return std::nullopt;
}

}  // namespace tileturn::client
