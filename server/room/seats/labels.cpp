#include "server/room/seats/labels.hpp"

#include <algorithm>

#include "common/base/text.hpp"

namespace tileturn::room {

int firstFreeNamesake(const std::string& name, int least,
                      const std::function<bool(const std::string&)>& isTaken) {
  const std::string plain = comparable(name);
  int namesake = std::max(least, 1);
  while (isTaken(namesake == 1 ? plain : plain + "(" + std::to_string(namesake) + ")")) ++namesake;
  return namesake;
}

bool keepsLabel(const Game& game, const MemberId& member) {
  const Member& known = game.members.at(member);
  return known.hasSat && (known.isOnRecord || game.seating.find(member) != nullptr);
}

const MemberId* holderOfLabel(const Game& game, const std::string& label) {
  const auto holder = game.labelHolders.find(label);
  return holder != game.labelHolders.end() && keepsLabel(game, holder->second) ? &holder->second : nullptr;
}

void releaseLabel(Game& game, const MemberId& id) {
  const auto held = game.labelHolders.find(comparable(game.nameOf(id)));
  if (held != game.labelHolders.end() && held->second == id) game.labelHolders.erase(held);
}

void nameMember(Game& game, const MemberId& id, const std::string& name, int namesake) {
  releaseLabel(game, id);
  Member& member = game.members.at(id);
  member.name = name;
  member.namesake = namesake;
  if (!member.hasSat) return;
  member.namesake = firstFreeNamesake(
      name, namesake, [&](const std::string& each) { return holderOfLabel(game, each) != nullptr; });
  game.labelHolders[comparable(member.label())] = id;
}

}  // namespace tileturn::room
