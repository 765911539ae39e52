#include "server/net/http/room_routes.hpp"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <limits>

#include "common/base/overloaded.hpp"
#include "common/base/text.hpp"
#include "common/base/whole_number.hpp"
#include "protocol/csv.hpp"
#include "server/engine/requests/creation.hpp"
#include "server/engine/requests/photos.hpp"
#include "server/net/admission/address_quota.hpp"
#include "server/room/review/questions.hpp"

namespace tileturn::net {
namespace {

using engine::Access;
using protocol::Refusal;

constexpr std::string_view csvType = "text/csv; charset=utf-8";

HttpResponse needsToken(Phrase whose) {
  return errorResponse({protocol::ErrorCode::badToken, std::move(whose)});
}

bool isWorkshop(const protocol::State& state) {
  return state.workshop && !state.workshop->table;
}

// A review shows better moves, so it waits until no more time can be added.
Result<int, Refusal> roundToReview(const engine::Inspection& room, std::optional<int> asked) {
  const protocol::State& state = room.state;
  const auto notYet = [](Phrase message) {
    return Refusal{protocol::ErrorCode::notFound, std::move(message)};
  };
  const auto round = asked ? asked : state.outcome ? state.round : room.lastRoundPlayed;
  if (!round) return notYet(phrase("http.noRoundEnded"));
  if (*round < state.round) return *round;
  if (*round > state.round || !state.outcome)
    return notYet(phrase("refusal.review.notEnded", {{"round", *round}}));
  if (state.outcome == protocol::Outcome::timeUp && !state.revealed)
    return notYet(phrase("http.reviewNotOpen"));
  return *round;
}

HttpResponse download(const std::string& name, std::string_view type, std::string body) {
  return {.contentType = std::string(type),
          .body = std::move(body),
          .headers = {{"Content-Disposition", fmt::format(R"(attachment; filename="tileturn-{}")", name)}}};
}

}  // namespace

// Even a download goes by the room itself, so that a deadline passed while it was out of memory is in its
// log.
void RoomRoutes::handle(const HttpRequest& request, const Respond& respond) const {
  struct Route {
    std::string_view method;
    std::string_view kind;
    std::string_view file;
    void (RoomRoutes::*answer)(const Call&) const;
    Access needs = Access::none;
  };
  static constexpr std::array routes{
      Route{"GET", "rooms", "", &RoomRoutes::describe},
      Route{"PATCH", "rooms", "", &RoomRoutes::adjust, Access::host},
      Route{"DELETE", "rooms", "", &RoomRoutes::erase, Access::host},
      Route{"GET", "rooms", "qr.svg", &RoomRoutes::drawInvitation},
      Route{"POST", "rooms", "qr.svg", &RoomRoutes::drawInvitation},
      Route{"POST", "rooms", "key", &RoomRoutes::showKey, Access::host},
      Route{"PUT", "rooms", "picture", &RoomRoutes::putPhoto, Access::host},
      Route{"GET", "rooms", "picture", &RoomRoutes::showPhoto, Access::spectator},
      Route{"GET", "rooms", "log.json", &RoomRoutes::downloadLog},
      Route{"GET", "rooms", "log.csv", &RoomRoutes::downloadLog},
      Route{"GET", "rooms", "review.json", &RoomRoutes::review},
      Route{"GET", "rooms", "answer.json", &RoomRoutes::answerQuestion},
      Route{"GET", "rooms", "people.json", &RoomRoutes::downloadPeople, Access::host},
      Route{"GET", "rooms", "people.csv", &RoomRoutes::downloadPeople, Access::host},
      Route{"GET", "workshops", "people.csv", &RoomRoutes::downloadPeople, Access::host},
      Route{"GET", "workshops", "results.csv", &RoomRoutes::downloadResults, Access::host},
  };

  auto parts = split(request.path, "/");  // "", "api", the kind, the code, the file.
  if (parts.size() == 4) parts.emplace_back();
  const Route* route = nullptr;
  std::vector<std::string_view> methods;
  for (const Route& each : routes) {
    if (parts.size() != 5 || each.kind != parts[2] || each.file != parts[4]) continue;
    if (each.method == request.method) route = &each;
    methods.push_back(each.method);
  }
  if (route == nullptr) return respond(methods.empty() ? notFound(request) : wrongMethod(request, methods));
  const auto code = engine::RoomCode::parse(parts[3]);
  if (!code) return respond(errorResponse(engine::noSuchRoom()));

  const auto inspect = [code = *code, token = request.bearerToken()](engine::LiveRoom& room,
                                                                     engine::Told<engine::Inspection> done) {
    engine::inspect(room, code, token, std::move(done));
  };
  engine::askRoom<engine::Inspection>(
      dispatch_, ports_.loop, *code, inspect, [=, this](Result<engine::Inspection, Refusal> room) {
        engine::Guesses& guesses = *request.guesses;
        const engine::Instant now = ports_.loop.now();
        if (!room) {
          const bool missed = room.error().code == protocol::ErrorCode::noSuchRoom;
          return respond(errorResponse(missed ? guesses.miss(room.error(), now) : room.error()));
        }
        if (room->access != Access::none) guesses.noteUse(room->group, now);
        if (!guesses.mayLearnOf(room->group, now) && room->access == Access::none)
          return respond(errorResponse(engine::Guesses::tooMany()));
        if (route->kind == "workshops" && !isWorkshop(room->state))
          return respond(errorResponse({protocol::ErrorCode::noSuchRoom, phrase("http.notAWorkshop")}));
        if (room->access < route->needs)
          return respond(needsToken(
              phrase(route->needs == Access::host ? "http.needsHostToken" : "http.needsMemberToken")));
        (this->*route->answer)({request, respond, *code, std::move(*room)});
      });
}

void RoomRoutes::describe(const Call& call) const {
  const protocol::State& state = call.room.state;
  const auto [address, localOnly] = addressToShare(reach_, call.request);
  protocol::RoomInfo info{
      .code = call.code.text(),
      .phase = state.phase,
      .settings = state.settings,
      .start = call.room.start ? call.room.start : state.start,
      .seatsFree = call.room.seatsFree,
      .locked = state.locked,
      .workshop = state.workshop,
      .invitation = address ? std::optional(*address + "/r/" + call.code.text()) : std::nullopt,
      .localOnly = localOnly,
      .watchOnly = call.code.isForWatching(),
      .deserted = state.hostAway && std::ranges::none_of(state.players, &protocol::Player::present),
      .hosting = call.room.hosting};
  if (!state.locked || call.room.access != Access::none) {
    for (const protocol::Player& player : state.players) info.players.push_back(player.shownName());
  }
  call.respond({.body = protocol::encode(info)});
}

void RoomRoutes::erase(const Call& call) const {
  if (const auto& place = call.room.state.workshop; place && place->table) {
    return call.respond(errorResponse(
        {protocol::ErrorCode::notAllowed, phrase("http.deleteWorkshopInstead", {{"code", place->code}})}));
  }
  eraser_.erase(call.code, [respond = call.respond](const std::optional<Refusal>& refusal) {
    respond(refusal ? errorResponse(*refusal) : HttpResponse{.status = 204});
  });
}

void RoomRoutes::drawInvitation(const Call& call) const {
  call.respond(qrResponse(call.request, call.code));
}

void RoomRoutes::commandAsHost(const Call& call, const protocol::Action& action) const {
  const auto command = [action](engine::LiveRoom& room, engine::Told<protocol::Reply> done) {
    engine::commandAsHost(room, action, std::move(done));
  };
  engine::askRoom<protocol::Reply>(dispatch_, ports_.loop, call.code, command,
                                   [respond = call.respond](const Result<protocol::Reply, Refusal>& reply) {
                                     if (!reply) return respond(errorResponse(reply.error()));
                                     respond(reply->key ? HttpResponse{.body = protocol::encode(*reply->key)}
                                                        : HttpResponse{.status = 204});
                                   });
}

void RoomRoutes::adjust(const Call& call) const {
  const auto adjustment = protocol::decodeAdjustment(call.request.body);
  adjustment ? commandAsHost(call, *adjustment) : call.respond(errorResponse(adjustment.error()));
}

void RoomRoutes::showKey(const Call& call) const {
  commandAsHost(call, protocol::Key{});
}

void RoomRoutes::putPhoto(const Call& call) const {
  const auto photo = engine::photoOf(call.request.body);
  photo ? commandAsHost(call, protocol::Adjust{.picture = protocol::Picture::own, .photo = *photo})
        : call.respond(errorResponse(photo.error()));
}

// No browser keeps it, since a school's computer has other users.
void RoomRoutes::showPhoto(const Call& call) const {
  engine::askRoom<std::string>(dispatch_, ports_.loop, call.code, engine::showPhoto,
                               [respond = call.respond](const Result<std::string, Refusal>& jpeg) {
                                 respond(jpeg ? HttpResponse{.contentType = "image/jpeg", .body = *jpeg}
                                              : errorResponse(jpeg.error()));
                               });
}

// Anyone with the code can get a spectator's token, but not once the room is locked.
std::optional<HttpResponse> RoomRoutes::objectionToReading(const Call& call) const {
  const protocol::State& state = call.room.state;
  if ((privateLogs_ || state.settings.privateLogs || state.workshop) && call.room.access < Access::player)
    return needsToken(phrase("http.needsPlayerToken"));
  if (state.locked && call.room.access == Access::none) return needsToken(phrase("http.needsMemberToken"));
  return std::nullopt;
}

// Anyone at an address can use up its allowance, so a room has a reserve for its host, and one for its
// players.
std::optional<Refusal> RoomRoutes::spendOnReading(const Call& call) const {
  const engine::Instant now = ports_.loop.now();
  auto refusal = call.request.quota->readLog(now);
  if (!refusal || call.room.access < Access::player) return refusal;
  std::erase_if(reserves_, [&](const auto& entry) { return entry.second.isUnused(now); });
  const auto reserve =
      reserves_.try_emplace({call.code.text(), call.room.access}, protocol::limits::reserveOfReadings).first;
  return reserve->second.allows(now) ? std::nullopt : refusal;
}

void RoomRoutes::withReview(const Call& call, ReviewUse use) const {
  if (auto objection = objectionToReading(call)) return call.respond(std::move(*objection));
  const auto text = call.request.parameter("round");
  const auto asked = text ? readWholeNumber(*text, 1, std::numeric_limits<int>::max()) : std::nullopt;
  if (text && !asked) {
    return call.respond(badRequest(400, phrase("http.badRound", {{"given", quote(*text)}})));
  }
  const auto round = roundToReview(call.room, asked);
  if (!round) return call.respond(errorResponse(round.error()));
  if (!reviews_.knows(call.room.room, *round)) {
    if (const auto refusal = spendOnReading(call)) return call.respond(errorResponse(*refusal));
  }
  reviews_.ask(call.room.room, *round,
               [respond = call.respond, names = call.room.names,
                use = std::move(use)](const engine::Reviews::Standing& standing) {
                 std::visit(Overloaded{
                                [&](protocol::ReviewProgress progress) {
                                  progress.outline.value().names = names;
                                  respond({.status = 202, .body = protocol::encode(progress)});
                                },
                                [&](const std::shared_ptr<const protocol::Review>& review) { use(review); },
                                [&](const Refusal& refusal) { respond(errorResponse(refusal)); },
                            },
                            standing);
               });
}

void RoomRoutes::review(const Call& call) const {
  withReview(call, [this, call](const std::shared_ptr<const protocol::Review>& review) {
    // A long one costs as much to send as a download.
    constexpr std::size_t mostMovesSentFreely = 2000;
    const auto refusal = review->marks.size() > mostMovesSentFreely ? spendOnReading(call) : std::nullopt;
    if (refusal) return call.respond(errorResponse(*refusal));
    background_.post([review, code = call.code, names = call.room.names,
                      respond = ports_.loop.bind(call.respond)]() mutable {
      protocol::Review named = *review;
      named.code = code.text();
      named.names = std::move(names);
      respond(HttpResponse{.body = protocol::encode(named)});
    });
  });
}

void RoomRoutes::answerQuestion(const Call& call) const {
  withReview(call, [call](const std::shared_ptr<const protocol::Review>& review) {
    const std::string stepText = call.request.parameter("step").value_or("0");
    const int moves = static_cast<int>(review->round.moves.size());
    const auto step = readWholeNumber(stepText, 0, moves);
    if (!step) {
      return call.respond(
          badRequest(400, phrase("http.badStep", {{"most", moves}, {"given", quote(stepText)}})));
    }
    const auto answer =
        room::answerAbout(*review, call.room.names, *step, call.request.parameter("question").value_or(""));
    call.respond(answer ? HttpResponse{.body = protocol::encode(protocol::ReviewAnswer{*answer})}
                        : badRequest(400, answer.error().message));
  });
}

void RoomRoutes::downloadLog(const Call& call) const {
  if (auto objection = objectionToReading(call)) return call.respond(std::move(*objection));
  if (const auto refusal = spendOnReading(call)) return call.respond(errorResponse(*refusal));
  const bool asCsv = call.request.path.ends_with(".csv");
  const std::string byteOrderMark = call.request.parameter("bom") == "1" ? "\uFEFF" : "";
  engine::readMoveLog(
      ports_.log, call.room.room,
      [=, code = call.code,
       respond = ports_.loop.bind(call.respond)](Result<protocol::RoomLog, Refusal> log) mutable {
        if (!log) return respond(errorResponse(log.error()));
        log->code = code.text();
        respond(asCsv ? download(log->code + ".csv", csvType, byteOrderMark + protocol::encodeCsv(*log))
                      : download(log->code + ".json", "application/json", protocol::encode(*log)));
      });
}

void RoomRoutes::downloadResults(const Call& call) const {
  using Results = std::vector<protocol::TableResults>;
  engine::askRoom<Results>(
      dispatch_, ports_.loop, call.code, engine::gatherResults,
      [respond = call.respond, code = call.code](const Result<Results, Refusal>& tables) {
        respond(tables ? download(code.text() + "-results.csv", csvType, protocol::encodeCsv(*tables))
                       : errorResponse(tables.error()));
      });
}

void RoomRoutes::downloadPeople(const Call& call) const {
  if (const auto refusal = spendOnReading(call)) return call.respond(errorResponse(*refusal));
  const engine::PeopleRead answer =
      [asCsv = call.request.path.ends_with(".csv"), code = call.code.text(), respond = call.respond,
       &loop = ports_.loop](const Result<protocol::PeopleResults, Refusal>& people) {
        if (!people) return loop.bind(respond)(errorResponse(people.error()));
        loop.bind(respond)(asCsv ? download(code + "-people.csv", csvType, protocol::encodeCsv(*people))
                                 : HttpResponse{.body = protocol::encode(*people)});
      };
  isWorkshop(call.room.state) ? engine::askRoom<protocol::PeopleResults>(dispatch_, background_, call.code,
                                                                         engine::gatherPeople, answer)
                              : engine::readPeople(ports_.log, call.room.room, answer);
}

}  // namespace tileturn::net
