#include "client/terminal/screen/keyboard.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <numeric>

#include "client/terminal/lettering.hpp"

namespace tileturn::client {
namespace {

std::optional<Request> sliding(std::optional<Tile> tile) {
  return tile ? std::optional(Request{protocol::Slide{{}, *tile}}) : std::nullopt;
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
    return Request{protocol::Remove{seats[seat].id}};
  }
  if (asking.question == Shortcut::Question::whichSize ||
      asking.question == Shortcut::Question::whichSizeEndingExtra)
    return requestOf(std::string("size ") + key);
  return key == 'y' ? requestOf(asking.command) : std::nullopt;
}

std::string askWhichPlayer(const std::vector<protocol::Player>& seats) {
  constexpr int nameColumns = 10;
  std::vector<std::string> choices;
  choices.reserve(seats.size());
  for (const protocol::Player& player : seats) {
    choices.push_back(say("terminal.ask.seat",
                          {{"number", choices.size() + 1},
                           {"name", cutTo(nameColumns, spelledForGrid(localeCharset(), player.shownName()))},
                           {"present", player.present}}));
  }
  return say("terminal.ask.remove",
             {{"seats", fmt::to_string(fmt::join(choices, " "))}, {"count", choices.size()}});
}

std::string askWhatToSay() {
  Fact::List choices;
  for (const std::string_view name : spellings(protocol::Reaction{})) {
    const Phrase reaction = phrase("reaction.name", {{"reaction", name}});
    choices.emplace_back(
        phrase("terminal.ask.reaction", {{"key", name.substr(0, 1)}, {"reaction", reaction}}));
  }
  return say("terminal.ask.say", {{"eachChoice", choices}});
}

}  // namespace

std::optional<Request> Keyboard::press(const Input& input, const std::optional<Mirror>& room,
                                       const Shortcuts& shortcuts, Instant now, bool settled,
                                       const Copy* copy) {
  if (room && field_.isOpen()) return field_.press(input, settled ? &*room : nullptr);
  const auto question = asking_ ? asking_->question : Shortcut::Question::none;
  if (room && (question == Shortcut::Question::whatToSay || question == Shortcut::Question::nothingToSay))
    return pressToSay(input, *room, now);
  const Input lower = inLowerCase(input);
  const char* key = std::get_if<char>(&lower);
  if (const auto asking = std::exchange(asking_, std::nullopt)) {
    return key != nullptr ? answerTo(*asking, *key, seats_) : std::nullopt;
  }
  if (typing_.takes(input) && room) return pressNumber(std::get<char>(input), *room, copy, now);
  if (room) seats_ = room->state().players;

  const auto shortcut = std::ranges::find(shortcuts, lower, &Shortcut::key);
  if (shortcut != shortcuts.end()) return pressShortcut(*shortcut);
  if (const auto* direction = std::get_if<Direction>(&input)) return Request{protocol::Slide{{}, *direction}};
  const auto* click = std::get_if<TileClick>(&input);
  return click != nullptr ? sliding(click->tile) : std::nullopt;
}

std::optional<Request> Keyboard::expire(Instant now) {
  return sliding(typing_.expire(now));
}

std::string Keyboard::prompt() const {
  if (!asking_ || isTyping()) return typing_.prompt();
  using enum Shortcut::Question;
  switch (asking_->question) {
    case endRound: return say("terminal.ask.endRound");
    case endExtra: return say("terminal.ask.endExtra");
    case whichSizeEndingExtra: return say("terminal.ask.sizeEndingExtra");
    case giveUpSeat: return say("terminal.ask.giveUpSeat");
    case giveUpLockedSeat: return say("terminal.ask.giveUpLockedSeat");
    case quit: return say("terminal.ask.quit");
    case whatToSay: return askWhatToSay();
    case nothingToSay: return say("terminal.ask.nothingToSay");
    case reveal: return say("terminal.ask.reveal");
    case whichSize: return say("terminal.ask.size");
    case whichPlayer: return askWhichPlayer(seats_);
    case rest:
    case none: break;
  }
  return "";
}

// A reaction by its first letter, or a tile to point at.
std::optional<Request> Keyboard::pressToSay(const Input& input, const Mirror& room, Instant now) {
  if (typing_.takes(input)) {
    const int size = room.state().settings.size;
    Tiles all(size * size - 1);
    std::iota(all.begin(), all.end(), 1);
    const auto tile = typing_.press(std::get<char>(input), size, all, now);
    if (isTyping()) return std::nullopt;
    asking_.reset();
    return tile ? std::optional(Request{protocol::Point{*tile}}) : std::nullopt;
  }
  asking_.reset();
  if (const auto* click = std::get_if<TileClick>(&input)) return Request{protocol::Point{click->tile}};
  for (const std::string_view name : spellings(protocol::Reaction{})) {
    if (inLowerCase(input) == Input(name.front()))
      return Request{protocol::React{fromSpelling<protocol::Reaction>(name).value()}};
  }
  return std::nullopt;
}

// Where there are no tiles to slide, a number is a step's or a table's.
std::optional<Request> Keyboard::pressNumber(char key, const Mirror& room, const Copy* copy, Instant now) {
  if (isDigit(key) && (room.isSteering() || room.isWorkshop())) {
    field_.open(fmt::format("{} {}", room.isSteering() ? "step" : "table", key));
    return std::nullopt;
  }
  const Tiles movable = copy != nullptr ? copy->board().movableTiles(Board::maxSize) : room.movableTiles();
  return sliding(typing_.press(key, room.state().settings.size, movable, now));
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
