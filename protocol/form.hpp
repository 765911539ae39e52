#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <variant>

// A struct that travels says once what its fields are, in a `static void describe(auto& form)`. Its encoder,
// its decoder, its JSON Schema, its JSDoc type and its table in reference.md all follow from that.
namespace tileturn::protocol {

// What a value stands for, where its C++ type does not say.
enum class As {
  plain,
  tile,
  name,
  givenName,  // These two are cleaned and checked as they are read.
  title,
  roomCode,
  tableNumber,
  english,    // A phrase as its English sentence, where it would otherwise be its key and arguments.
  openEnded,  // An enum to which later versions may add. A value unknown here is read as the default.
  changes,    // Only the fields that differ from what was sent before.
};

struct Range {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

// Of a field's value, or of each of its items. A number out of its range is refused.
struct Kind {
  constexpr Kind(As as = As::plain) : as(as) {}
  constexpr Kind(Range range) : range(range) {}

  As as = As::plain;
  std::optional<Range> range;
};

// When a field is written. Its reader can count only on the first, and passes over the last.
struct Required {};
struct UnlessDefault {};
struct Computed {};

template <typename Member, typename When>
struct Field {
  std::string_view name;
  Member member;
  When when;
  Kind kind;
  std::string_view about;
};

// A member whose own fields stand among its owner's.
template <typename Member>
struct Merged {
  Member member;
};

// One alternative of a member that is a variant.
template <typename Member, std::size_t index>
struct Alternative {
  Member member;
};

// A request must have one of these fields, and only one if they are exclusive.
struct OneOf {
  std::initializer_list<std::string_view> names;
  bool exclusive = false;
  const char* complaint = nullptr;  // A key of the catalogue.
};

struct About {
  std::string_view text;
};

// What `describe` is given. It hands each part to `Visit`, if that takes such a part.
template <typename Visit>
class Form {
 public:
  explicit Form(Visit visit) : visit_(visit) {}

  void about(std::string_view text) { offer(About{text}); }

  // Each of these four may be given a Kind, and then a text for the reference.
  // Always there. An empty std::optional is null.
  void required(std::string_view name, auto member, auto... notes) {
    add(name, member, Required{}, notes...);
  }
  // Left out while it has its default.
  void optional(std::string_view name, auto member, auto... notes) {
    add(name, member, UnlessDefault{}, notes...);
  }
  // Left out unless the condition holds of the struct.
  void when(auto condition, std::string_view name, auto member, auto... notes) {
    add(name, member, condition, notes...);
  }
  // Worked out from the struct.
  void computed(std::string_view name, auto function, auto... notes) {
    add(name, function, Computed{}, notes...);
  }

  void merged(auto member) { offer(Merged<decltype(member)>{member}); }
  void needsOneOf(const OneOf& oneOf) { offer(oneOf); }

  template <std::size_t index>
  void alternative(std::string_view name, auto member, auto... notes) {
    add(name, Alternative<decltype(member), index>{member}, UnlessDefault{}, notes...);
  }

 private:
  template <typename Member, typename When>
  void add(std::string_view name, Member member, When when, Kind kind = {}, std::string_view about = {}) {
    offer(Field<Member, When>{name, member, when, kind, about});
  }

  void add(std::string_view name, auto member, auto when, const char* about) {
    add(name, member, when, Kind{}, about);
  }

  void offer(const auto& part) {
    if constexpr (requires { visit_(part); }) visit_(part);
  }

  Visit visit_;
};

// For a field that is always written, though a request may leave it out.
constexpr auto always = [](const auto& /*owner*/) { return true; };

}  // namespace tileturn::protocol
