#pragma once

#include <span>
#include <vector>

#include "server/room/vocabulary.hpp"

namespace tileturn::room {

// What the players have suggested, one plan each, from the present board.
class Plans {
 public:
  // A tap is a single slide that is meant for somebody else, and may be of a whole line.
  enum class Kind { plan, tap };
  friend constexpr auto spellings(Kind) { return spelled("plan", "tap"); }

  std::vector<protocol::Suggestion> all() const;
  bool isAnyBy(const MemberId& player) const;

  void offer(protocol::Suggestion suggestion, Kind kind);
  void withdraw(const MemberId& player);
  void passTurnTo(const MemberId& mover);

  // The first of `line` moves, and the rest are about to. Gives those whose plans it follows.
  std::vector<MemberId> follow(std::span<const Tile> line, MoveKind how);

  bool operator==(const Plans&) const = default;

  static void describe(auto& form) { form.required("plans", &Plans::plans_); }

 private:
  struct Plan : protocol::Suggestion {
    Kind kind;
    bool operator==(const Plan&) const = default;

    static void describe(auto& form) {
      Suggestion::describe(form);
      form.required("kind", &Plan::kind);
    }
  };

  std::vector<Plan> plans_;
};

}  // namespace tileturn::room
