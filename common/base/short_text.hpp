#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tileturn {

// Text that is kept in place, for the ids that every room and every move holds: half the size of a
// std::string, and copied and compared without a call.
template <std::uint8_t most>
class ShortText {
 public:
  static constexpr std::size_t longest = most;

  ShortText() = default;

  explicit ShortText(std::string_view text) : length_(static_cast<std::uint8_t>(text.size())) {
    if (text.size() > longest) throw std::length_error("an id is too long");
    text.copy(letters_.data(), longest);
  }
  ShortText(const char* literal) : ShortText(std::string_view(literal)) {}

  operator std::string_view() const { return {letters_.data(), length_}; }
  std::string text() const { return {letters_.data(), length_}; }
  bool empty() const { return length_ == 0; }

  bool operator==(const ShortText& other) const { return std::memcmp(this, &other, sizeof other) == 0; }
  std::strong_ordering operator<=>(const ShortText& other) const {
    return std::lexicographical_compare_three_way(letters_.begin(), letters_.begin() + length_,
                                                  other.letters_.begin(),
                                                  other.letters_.begin() + other.length_);
  }

 private:
  std::array<char, most> letters_{};
  std::uint8_t length_ = 0;
};

}  // namespace tileturn
