#include "client/terminal/keyboard.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <utility>

#include "client/terminal/lettering.hpp"

namespace tileturn::client {
namespace {

constexpr int base = 10;

Request pushing(std::variant<Tile, Direction> what) {
  return Order(Push{what});
}

std::optional<Request> answerTo(const Shortcut& asking, char key,
                                const std::vector<protocol::Player>& seats) {
  if (asking.question == Shortcut::Question::whichPlayer) {
    const int seat = key - '1';
    if (seat < 0 || seat >= std::ssize(seats)) return std::nullopt;
    return Order(protocol::Remove{seats[seat].id});
  }
  if (asking.question != Shortcut::Question::whichSize) {
    return key == 'y' ? std::optional(asking.request) : std::nullopt;
  }
  const int size = key - '0';
  if (size < Board::minSize || size > Board::maxSize) return std::nullopt;
  return Order(newPuzzleOfSize(size));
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
                                       const std::vector<Shortcut>& shortcuts, Instant now) {
  const auto first = std::exchange(firstDigit_, std::nullopt);
  const auto asking = std::exchange(asking_, std::nullopt);
  const char* key = std::get_if<char>(&input);
  if (asking) return key != nullptr ? answerTo(*asking, *key, seats_) : std::nullopt;
  if (const auto* direction = std::get_if<Direction>(&input)) return pushing(*direction);
  if (const auto* click = std::get_if<TileClick>(&input)) return pushing(click->tile);

  const int digit = *key - '0';
  const bool isDigit = digit >= 0 && digit < base;
  if (first && isDigit) return pushing(first->value * base + digit);
  if (first && (*key == enterKey || *key == ' ')) return pushing(first->value);
  if (isDigit && room) return pressDigit(digit, *room, now);
  if (room) seats_ = room->state().players;
  return pressShortcut(*key, shortcuts);
}

std::optional<Request> Keyboard::expire(Instant now) {
  if (!firstDigit_ || !firstDigit_->standsAloneAt || now < *firstDigit_->standsAloneAt) return std::nullopt;
  return pushing(std::exchange(firstDigit_, std::nullopt)->value);
}

std::string Keyboard::prompt() const {
  if (firstDigit_)
    return fmt::format("Tile {0}_  Type the next digit, or Enter for tile {0}.", firstDigit_->value);
  if (!asking_) return "";
  using enum Shortcut::Question;
  switch (asking_->question) {
    case endRound: return "End this round? y for yes; any other key for no.";
    case giveUpSeat: return "Give up your seat? y for yes; any other key for no.";
    case whichSize: return "A new puzzle of which size? 3, 4 or 5; any other key for none.";
    case whichPlayer: return askWhichPlayer(seats_);
    case none: break;
  }
  return "";
}

std::optional<Request> Keyboard::pressDigit(int digit, const Mirror& room, Instant now) {
  const int size = room.state().settings.size;
  if (digit == 0) return std::nullopt;
  if (digit * base >= size * size) return pushing(digit);
  const Tiles movable = room.movableTiles();
  const bool ambiguous =
      std::any_of(movable.begin(), movable.end(), [&](Tile tile) { return tile / base == digit; });
  firstDigit_ = {digit, ambiguous ? std::nullopt : std::optional(now + digitPause)};
  return std::nullopt;
}

std::optional<Request> Keyboard::pressShortcut(char key, const std::vector<Shortcut>& shortcuts) {
  const auto shortcut =
      std::find_if(shortcuts.begin(), shortcuts.end(), [&](const Shortcut& one) { return one.key == key; });
  if (shortcut == shortcuts.end()) return std::nullopt;
  if (shortcut->question == Shortcut::Question::none) return shortcut->request;
  asking_ = *shortcut;
  return std::nullopt;
}

}  // namespace tileturn::client
