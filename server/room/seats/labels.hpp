#pragma once

#include <functional>
#include <string>

#include "server/room/room.hpp"

// How namesakes are told apart: the second Sam to sit is shown as "Sam (2)", everywhere and from then on.
namespace tileturn::room {

// The least number from `least` whose label is free. `isTaken` is given labels made comparable.
int firstFreeNamesake(const std::string& name, int least,
                      const std::function<bool(const std::string&)>& isTaken);

// Someone who came and went without playing leaves nothing that a newcomer could be confused with.
bool keepsLabel(const Game& game, const MemberId& member);

// Who keeps that comparable label, if anyone does.
const MemberId* holderOfLabel(const Game& game, const std::string& label);

void releaseLabel(Game& game, const MemberId& id);

// Gives the member that name, or a label in its place if they have ever sat.
void nameMember(Game& game, const MemberId& id, const std::string& name, int namesake);

}  // namespace tileturn::room
