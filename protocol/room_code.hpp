#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/base/short_text.hpp"

namespace tileturn::protocol {

// A room's code in upper case. Whether such a room exists is another question.
class RoomCode {
 public:
  // New codes have no vowels, so they spell no word, and nothing that passes for another character.
  static constexpr std::string_view alphabet = "BCDFGHJKMNPQRTVWXZ2346789";
  static constexpr std::size_t length = 6;
  static constexpr std::size_t familyLength = 2;
  static constexpr char firstOfWatchCode = 'Y';

  static std::optional<RoomCode> parse(std::string_view text);

  std::string text() const { return text_.text(); }

  // Even without vowels, some codes would not do on a classroom wall. No new one is like that.
  bool isRude() const;

  // Such a code has no log, and nothing in common with that of the room which it leads to.
  bool isForWatching() const { return family().front() == firstOfWatchCode; }

  // A workshop and its tables share this start, which keeps them on one thread.
  std::string_view family() const { return std::string_view(text_).substr(0, familyLength); }

  bool operator==(const RoomCode&) const = default;

 private:
  explicit RoomCode(std::string_view text) : text_(text) {}

  ShortText<length> text_;
};

}  // namespace tileturn::protocol
