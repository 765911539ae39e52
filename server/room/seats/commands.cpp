#include <algorithm>
#include <stdexcept>

#include "common/base/text.hpp"
#include "protocol/limits.hpp"
#include "server/room/rules.hpp"
#include "server/room/seats/arrivals.hpp"
#include "server/room/seats/labels.hpp"

namespace tileturn::room {

Decision decide(const Request& request, const protocol::Sit& sit) {
  const Game& game = request.room.game;
  const Actor& actor = request.actor;
  auto events = makeSpace(game, request.presence, request.now);
  if (!events) return events.error();

  const auto member = game.members.find(actor.id);
  MemberId player = actor.id;
  if (member == game.members.end()) {
    player = idOnBeingNamed(game, request.presence, actor.id);
    events->emplace_back(MemberAdded{player, sit.name, actor.tokenHash});
  } else if (!member->second.hasSat || comparable(sit.name) == comparable(member->second.name)) {
    if (!member->second.namedByHost) events->emplace_back(MemberRenamed{player, sit.name});
  } else if (member->second.namedByHost && !actor.isHost) {
    return refuse(ErrorCode::notAllowed, "refusal.name.byHost", {{"name", game.nameOf(player)}});
  } else {
    // Someone else has picked up the device, and the earlier moves are not theirs.
    player = idForNewcomer(game, request.presence);
    events->emplace_back(MemberAdded{player, sit.name, actor.tokenHash,
                                     game.workshop ? std::optional(game.personAt(player)) : std::nullopt});
  }
  events->emplace_back(SeatTaken{player});
  return Accepted{std::move(*events)};
}

Decision decide(const Request& request, const protocol::Leave& /*leave*/) {
  if (request.room.game.seating.find(request.actor.id) == nullptr) return replyWith({});
  return accept(SeatFreed{request.actor.id});
}

Decision decide(const Request& request, const protocol::Rename& rename) {
  const Game& game = request.room.game;
  const Actor& actor = request.actor;
  if (rename.player && (rename.player != actor.id || request.fromWorkshop != nullptr)) {
    // Someone who has left still has their name in the log.
    if (!game.members.contains(*rename.player)) return noSuchSeat(*rename.player);
    return accept(MemberRenamed{*rename.player, rename.name, true});
  }
  return accept(MemberRenamed{actor.id, rename.name});
}

Decision decide(const Request& request, const protocol::AddSeat& addSeat) {
  const MemberId player = idForNewcomer(request.room.game, request.presence);
  return accept(MemberAdded{player, addSeat.name}, SeatTaken{.player = player, .device = false});
}

Decision decide(const Request& request, const protocol::Remove& remove) {
  const Game& game = request.room.game;
  const Seat* seat = game.seating.find(remove.player);
  if (seat == nullptr) return noSuchSeat(remove.player);
  if (!request.actor.isHost && !request.presence.hasGone(*seat, game, request.now))
    return refuse(ErrorCode::notAllowed, "refusal.onlyHost.remove");
  return accept(SeatFreed{.player = remove.player, .byHost = request.actor.isHost});
}

Decision decide(const Request& request, const protocol::Reorder& reorder) {
  const Game& game = request.room.game;
  std::vector<MemberId> seated;
  for (const Seat& seat : game.seating.seats()) seated.push_back(seat.player);
  if (!std::is_permutation(seated.begin(), seated.end(), reorder.players.begin(), reorder.players.end())) {
    return refuse(ErrorCode::badMessage, "refusal.seat.order", {{"eachSeat", seated}});
  }
  Accepted accepted = accept(SeatsReordered{reorder.players});
  if (!game.hasStarted && !seated.empty() && !game.seating.isMover(reorder.players.front()))
    accepted.events.emplace_back(TurnGiven{reorder.players.front(), TurnReason::round});
  return accepted;
}

Decision decide(const Request& /*request*/, const protocol::Lock& lock) {
  return accept(LockSet{lock.locked});
}

Decision decide(const Request& request, const protocol::SeatLink& link) {
  const Seat* seat = request.room.game.seating.find(link.player);
  if (seat == nullptr) return noSuchSeat(link.player);
  if (!seat->device) return refuse(ErrorCode::notAllowed, "refusal.seat.noDevice");
  const auto& tokens = request.room.secrets.members;
  const auto isTheirs = [&](const auto& token) { return token.second == link.player; };
  if (std::cmp_greater_equal(std::count_if(tokens.begin(), tokens.end(), isTheirs),
                             protocol::limits::tokensOfSeat))
    return refuse(ErrorCode::overLimit, "refusal.limit.seatLinks");
  return replyWith({.token = request.spareToken->text}, {TokenIssued{link.player, request.spareToken->hash}});
}

Decision decide(const Request& request, const protocol::WatchLink& /*link*/) {
  if (const auto& code = request.room.secrets.watchCode) return replyWith({.code = code});
  Question question = WatchCodeQuestion{request.room.game.tableNumber()};
  const auto* codes = answerTo<Codes>(question, request);
  if (codes == nullptr) return question;
  return replyWith({.code = codes->front()}, {WatchCodeIssued{codes->front()}});
}

Decision decide(const Request& request, const protocol::Skip& /*skip*/) {
  return accept(TurnGiven{request.room.game.seating.nextMover(), TurnReason::skip});
}

void Applier::operator()(const RoomCreated& event) {
  secrets_.hostTokenHash = event.hostTokenHash;
}

void Applier::operator()(const MemberAdded& event) {
  if (game_.members.contains(event.member)) {
    releaseLabel(game_, event.member);
    std::erase_if(secrets_.members, [&](const auto& token) { return token.second == event.member; });
    secrets_.lastIds.erase(event.member);
    round_.parts.erase(event.member);
    for (protocol::RoundSummary& round : game_.earlierRounds) round.parts.erase(event.member);
  }
  game_.members[event.member] = {.person = event.person};
  nameMember(game_, event.member, event.name, event.namesake);
  if (event.tokenHash.empty()) return;
  // The device goes on numbering its commands, whoever holds it.
  MemberId& holder = secrets_.members[event.tokenHash];
  const auto lastId = secrets_.lastIds.find(holder.empty() ? spectatorIdFor(event.tokenHash) : holder);
  if (lastId != secrets_.lastIds.end()) secrets_.lastIds[event.member] = lastId->second;
  holder = event.member;
}

void Applier::operator()(const LastIdBrought& event) {
  secrets_.lastIds[event.member] = event.id;
}

void Applier::operator()(const TokenIssued& event) {
  if (!game_.members.contains(event.member)) throw std::out_of_range("no such member");
  secrets_.members[event.tokenHash] = event.member;
  secrets_.movedTo.erase(event.member);
}

void Applier::operator()(const MemberRenamed& event) {
  nameMember(game_, event.member, event.name, event.namesake);
  game_.members.at(event.member).namedByHost |= event.byHost;
}

void Applier::operator()(const SeatTaken& event) {
  Member& member = game_.members.at(event.player);
  member.hasSat = true;
  member.hasMoved |= event.hasMoved;
  nameMember(game_, event.player, std::string(member.name), member.namesake);
  game_.seating.add({event.player, event.device, event.byInvitation});
  secrets_.movedTo.erase(event.player);
  if (round_.isRunning()) enrolSeated();
  tell(PlayerEvent{PlayerEvent::Type::joined, event.player});
}

void Applier::operator()(const SeatFreed& event) {
  const bool wasMover = game_.seating.isMover(event.player);
  game_.seating.remove(event.player);
  round_.plans.withdraw(event.player);
  if (round_.isRunning() && !round_.shares.contains(event.player)) {
    std::erase(round_.players, event.player);
    const bool onlyPassedThrough = event.movedTo && round_.parts[event.player] == protocol::Part{};
    if (onlyPassedThrough || round_.parts.size() > protocol::limits::playersInRound)
      round_.parts.erase(event.player);
  }
  if (event.movedTo) secrets_.movedTo[event.player] = *event.movedTo;
  Member& member = game_.members.at(event.player);
  member.lastRound = round_.number;
  member.isOnRecord |= event.movedTo.has_value();
  if (event.movedTo && event.byHost) game_.seating.keepAsArranged();
  const auto leaving = event.byHost ? PlayerEvent::Type::removed : PlayerEvent::Type::left;
  tell(PlayerEvent{event.movedTo ? PlayerEvent::Type::moved : leaving, event.player});
  const Seat* mover = game_.seating.mover();
  if (wasMover && mover != nullptr) announceTurn(mover->player, TurnReason::left);
}

void Applier::operator()(const SeatsReordered& event) {
  game_.seating.reorder(event.players);
}

void Applier::operator()(const LockSet& event) {
  game_.locked = event.locked;
}

void Applier::operator()(const WatchCodeIssued& event) {
  secrets_.watchCode = event.code;
}

void Applier::operator()(const PassedOverSet& event) {
  game_.seating.setPassedOver(event.player, event.passedOver);
}

void Applier::operator()(const TurnGiven& event) {
  game_.seating.giveTurn(event.player);
  announceTurn(event.player, event.reason);
}

void Applier::announceTurn(const MemberId& mover, TurnReason reason) {
  round_.plans.passTurnTo(mover);
  tell(protocol::TurnEvent{mover, reason});
}

void Applier::enrolSeated() {
  for (const Seat& seat : game_.seating.seats()) {
    if (std::count(round_.players.begin(), round_.players.end(), seat.player) == 0)
      round_.players.push_back(seat.player);
    round_.parts.try_emplace(seat.player);
  }
}

}  // namespace tileturn::room
