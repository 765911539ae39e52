#pragma once

#include <algorithm>
#include <array>
#include <bitset>
#include <cstdint>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/client_messages.hpp"

namespace tileturn::protocol {

// Calls `visit` with a default value of each of a variant's alternatives.
template <typename Variant>
constexpr void forEachAlternative(auto visit) {
  [&]<typename... Each>(std::type_identity<std::variant<Each...>>) {
    (visit(Each{}), ...);
  }(std::type_identity<Variant>{});
}

// Some of the types of command.
class CommandSet {
 public:
  template <typename Specific>
  bool has() const {
    return bits_[indexOf<Specific>];
  }
  bool has(const Action& action) const { return bits_[action.index()]; }
  bool has(std::string_view type) const;

  template <typename Specific>
  void set(bool included = true) {
    bits_[indexOf<Specific>] = included;
  }
  void add(std::string_view type);  // Unless there is no such type.
  void add(const CommandSet& others) { bits_ |= others.bits_; }

  std::vector<std::string_view> sortedTypes() const;
  std::uint64_t bits() const {
    static_assert(std::variant_size_v<Action> <= 64);
    return bits_.to_ullong();
  }

  bool operator==(const CommandSet&) const = default;

 private:
  template <typename Specific, typename... Each>
  static constexpr std::size_t indexIn(std::type_identity<std::variant<Each...>> /*variant*/) {
    const std::array matches{std::is_same_v<Specific, Each>...};
    return std::find(matches.begin(), matches.end(), true) - matches.begin();
  }

  template <typename Specific>
  static constexpr std::size_t indexOf = indexIn<Specific>(std::type_identity<Action>{});

  std::bitset<std::variant_size_v<Action>> bits_;
};

}  // namespace tileturn::protocol
