#include "client/terminal/screen/keyboard.hpp"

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
  if (asking.question == Shortcut::Question::whichSize) return requestOf(std::string("size ") + key);
  return key == 'y' ? requestOf(asking.command) : std::nullopt;
}

std::string askWhichPlayer(const std::vector<protocol::Player>& seats) {
  constexpr int nameColumns = 10;
  std::vector<std::string> choices;
  choices.reserve(seats.size());
  for (const protocol::Player& player : seats) {
    choices.push_back(
        say("terminal.ask.seat", {{"number", choices.size() + 1},
                                  {"name", cutTo(nameColumns, spelledForGrid(localeCharset(), player.name))},
                                  {"present", player.present}}));
  }
  return say("terminal.ask.remove",
             {{"seats", fmt::to_string(fmt::join(choices, " "))}, {"count", choices.size()}});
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
  if (!asking_) return typing_.prompt();
  using enum Shortcut::Question;
  switch (asking_->question) {
    case endRound: return say("terminal.ask.endRound");
    case giveUpSeat: return say("terminal.ask.giveUpSeat");
    case reveal: return say("terminal.ask.reveal");
    case whichSize: return say("terminal.ask.size");
    case whichPlayer: return askWhichPlayer(seats_);
    case rest:
    case none: break;
  }
  return "";
}

// Where there are no tiles to slide, a number is a step's or a table's.
std::optional<Request> Keyboard::pressNumber(char key, const Mirror& room, Instant now) {
  if (isDigit(key) && (room.isSteering() || room.isWorkshop())) {
    field_.open(fmt::format("{} {}", room.isSteering() ? "step" : "table", key));
    return std::nullopt;
  }
  return sliding(typing_.press(key, room.state().settings.size, room.movableTiles(), now));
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
