#include "client/terminal/screen/tile_typing.hpp"

#include <algorithm>
#include <utility>

#include "common/words/phrase.hpp"

namespace tileturn::client {

bool TileTyping::takes(const Input& input) {
  if (isDigit(input) || (firstDigit_ != 0 && (input == Input(enterKey) || input == Input(' ')))) return true;
  firstDigit_ = 0;
  return false;
}

std::optional<Tile> TileTyping::press(char key, int size, const Tiles& movable, Instant now) {
  constexpr int base = 10;
  const int digit = key - '0';
  if (const int first = std::exchange(firstDigit_, 0); first != 0)
    return isDigit(key) ? first * base + digit : first;
  if (digit * base >= size * size) return digit;
  const bool ambiguous = std::ranges::any_of(movable, [&](Tile tile) { return tile / base == digit; });
  firstDigit_ = digit;
  standsAloneAt_ = ambiguous ? std::nullopt : std::optional(now + digitPause);
  return std::nullopt;
}

std::optional<Tile> TileTyping::expire(Instant now) {
  if (firstDigit_ == 0 || !standsAloneAt_ || now < *standsAloneAt_) return std::nullopt;
  return std::exchange(firstDigit_, 0);
}

std::string TileTyping::prompt() const {
  return firstDigit_ == 0 ? "" : say("terminal.ask.digit", {{"digit", firstDigit_}});
}

}  // namespace tileturn::client
