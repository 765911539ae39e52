#include "server/room/seats/arrivals.hpp"

#include <algorithm>
#include <fmt/format.h>

#include "protocol/limits.hpp"
#include "server/room/capacity.hpp"

namespace tileturn::room {
namespace {

bool isPlayerId(const MemberId& id) {
  return id.text().starts_with('p');
}

// The longest away first.
std::vector<Seat> abandonedSeats(const Game& game, const Presence& presence, Instant now) {
  if (game.round.phase != Phase::lobby) return {};
  std::vector<Seat> seats = game.seating.seats();
  std::erase_if(seats, [&](const Seat& seat) {
    return !seat.device || !presence.hasGone(seat, game, now) || game.members.at(seat.player).hasMoved;
  });
  std::stable_sort(seats.begin(), seats.end(), [&](const Seat& one, const Seat& other) {
    return presence.awaySince(one) < presence.awaySince(other);
  });
  return seats;
}

}  // namespace

// A spectator's id is never given to another, since their token would still lead to it. The newest goes
// first, so that someone who comes and goes over and over wears out nobody's but their own.
MemberId idForNewcomer(const Game& game, const Presence& presence) {
  int players = 0;
  MemberId spare;
  for (const auto& [id, member] : game.members) {
    if (!isPlayerId(id)) continue;
    ++players;
    if (!member.isOnRecord && game.seating.find(id) == nullptr && !presence.isConnected(id) &&
        id.text().size() >= spare.text().size())
      spare = id;
  }
  return spare.empty() || game.members.size() < protocol::limits::namesBeforeReuse
             ? MemberId(fmt::format("p{}", players + 1))
             : spare;
}

MemberId idOnBeingNamed(const Game& game, const Presence& presence, const MemberId& spectator) {
  return game.members.size() < protocol::limits::namesBeforeReuse ? spectator : idForNewcomer(game, presence);
}

int seatsToBeHad(const Game& game, const Presence& presence, Instant now) {
  return game.seatsFree() + static_cast<int>(abandonedSeats(game, presence, now).size());
}

Result<Events, Refusal> makeSpace(const Game& game, const Presence& presence, Instant now) {
  if (!game.isFull()) return Events{};
  const std::vector<Seat> abandoned = abandonedSeats(game, presence, now);
  if (!abandoned.empty()) return Events{SeatFreed{abandoned.front().player}};
  return refuse(ErrorCode::roomFull, "refusal.seat.tableFull");
}

std::optional<Refusal> objectionToNewcomer(const Game& game, const Actor& actor, const protocol::Join& join) {
  if (!game.locked || actor.isHost || join.token || actor.isKnown) return std::nullopt;
  return refuse(ErrorCode::notAllowed, "refusal.room.locked");
}

Result<Events, Refusal> decideJoin(const Request& request, const protocol::Join& join) {
  const Game& game = request.room.game;
  const Actor& actor = request.actor;
  if (auto refusal = objectionToNewcomer(game, actor, join)) return *refusal;
  if (actor.isKnown) return Events{};

  const MemberAdded added{actor.id, join.name.value_or("Host"), actor.tokenHash};
  if (join.role != protocol::Role::player || join.token) {
    if (actor.isHost) return Events{added};
    if (request.presence.spectators(game.seating) < protocol::limits::spectators) return Events{};
    return refuse(ErrorCode::overLimit, "refusal.limit.spectators",
                  {{"limit", protocol::limits::spectators}});
  }
  auto events = makeSpace(game, request.presence, request.now);
  if (!events) return events;
  events->insert(events->end(), {added, SeatTaken{actor.id}});
  if (auto refusal = actor.isHost ? std::nullopt : objectionToGrowth(game, actor, *events)) return *refusal;
  return events;
}

}  // namespace tileturn::room
