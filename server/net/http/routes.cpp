#include "server/net/http/routes.hpp"

#include "common/notation/moves.hpp"
#include "protocol/choices.hpp"
#include "server/net/admission/address_quota.hpp"
#include "server/net/page.hpp"

namespace tileturn::net {
namespace {

HttpResponse checkLog(const HttpRequest& request) {
  const auto asked = protocol::decodeCheckRequest(request.body);
  if (!asked) return errorResponse(asked.error());
  if (const auto* tiles = std::get_if<Tiles>(&asked->moves))
    return {.body = protocol::encode(checkMoves(asked->board, *tiles))};
  const auto check = checkMoves(asked->board, sourceOf(std::get<std::string>(asked->moves)),
                                {.round = asked->round, .gap = asked->gap.value_or(false)});
  if (!check) return errorResponse(protocol::Refusal{protocol::ErrorCode::badMessage, check.error()});
  return {.body = protocol::encode(*check)};
}

}  // namespace

void Routes::handle(const HttpRequest& request, const Respond& respond) const {
  const auto post = [&](void (Routes::*route)(const HttpRequest&, const Respond&) const) {
    request.method == "POST" ? (this->*route)(request, respond) : respond(wrongMethod(request, {"POST"}));
  };
  if (request.path == "/api/rooms") return post(&Routes::makeRoom);
  if (request.path == "/api/workshops") return post(&Routes::makeWorkshop);
  if (request.path == "/api/puzzles") {
    if (request.method == "POST") return post(&Routes::makePuzzle);
    return respond(request.method == "GET" ? HttpResponse{.body = protocol::encode(protocol::choices())}
                                           : wrongMethod(request, {"GET", "POST"}));
  }
  if (request.path == "/api/check") {
    return respond(request.method == "POST" ? checkLog(request) : wrongMethod(request, {"POST"}));
  }

  const auto get = [&](HttpResponse response) {
    respond(request.method == "GET" ? std::move(response) : wrongMethod(request, {"GET"}));
  };
  if (request.path == "/api/address")
    return get({.body = protocol::encode(addressToShare(rooms_.reach(), request))});
  if (request.path.starts_with("/api/")) return rooms_.handle(request, respond);
  if (request.path.starts_with("/ws/")) {
    return get(badRequest(426, phrase("http.needsUpgrade")));
  }
  if (request.path == "/healthz") return get(health());
  if (request.path == "/metrics") {
    return get(
        {.contentType = "text/plain; version=0.0.4; charset=utf-8",
         .body = prometheusText(ports_.metrics, ports_.log.roomCount(), !services_.databaseFailure())});
  }
  if (auto page = pageResponse(request, pageFolder_)) return get(std::move(*page));
  respond(notFound(request));
}

void Routes::makeRoom(const HttpRequest& request, const Respond& respond) const {
  const auto settings = protocol::decodeRoomRequest(request.body);
  if (!settings) return respond(errorResponse(settings.error()));
  create(1, request, respond,
         [this, settings = *settings](const engine::RoomMade& done, const engine::Asker& asker) {
           engine::makeRoom(ports_, settings, done, asker);
         });
}

void Routes::makeWorkshop(const HttpRequest& request, const Respond& respond) const {
  const auto asked = protocol::decodeWorkshopRequest(request.body);
  if (!asked) return respond(errorResponse(asked.error()));
  create(1 + asked->tables, request, respond,
         [this, asked = *asked](const engine::RoomMade& done, const engine::Asker& asker) {
           engine::makeWorkshop(ports_, asked, done, asker);
         });
}

void Routes::makePuzzle(const HttpRequest& request, const Respond& respond) const {
  const auto settings = protocol::decodeRoomRequest(request.body);
  if (!settings) return respond(errorResponse(settings.error()));
  if (const auto refusal = objectionToCreating(1, request)) return respond(errorResponse(*refusal));
  const auto onMade = [respond](const Result<protocol::AnswerKey, protocol::Refusal>& key) {
    respond(key ? HttpResponse{.body = protocol::encode(*key)} : errorResponse(key.error()));
  };
  engine::makePuzzle(ports_, *settings, onMade, {"puzzles for " + request.quota->address(), request.hungUp});
}

void Routes::create(int rooms, const HttpRequest& request, const Respond& respond, Creation make) const {
  if (const auto refusal = objectionToCreating(rooms, request)) return respond(errorResponse(*refusal));
  const auto onMade = [this, guesses = request.guesses,
                       respond](const Result<protocol::CreatedRoom, protocol::Refusal>& made) {
    if (!made) return respond(errorResponse(made.error()));
    guesses->noteUse(protocol::RoomCode::parse(made->code).value(), ports_.loop.now());
    respond({.status = 201, .body = protocol::encode(*made)});
  };
  const engine::Asker asker{"rooms for " + request.quota->address(), request.hungUp};
  eraser_.makeWay(rooms, creation_.rooms,
                  [=, make = std::move(make)](const std::optional<protocol::Refusal>& refusal) {
                    refusal ? respond(errorResponse(*refusal)) : make(onMade, asker);
                  });
}

std::optional<protocol::Refusal> Routes::objectionToCreating(int count, const HttpRequest& request) const {
  using protocol::ErrorCode;
  const engine::Instant now = ports_.loop.now();
  if (creation_.password) {
    engine::Guesses& guesses = request.quota->passwords;
    const std::string given = request.bearerToken();
    if (given.empty()) return {{ErrorCode::badPassword, phrase("http.needsPassword")}};
    if (guesses.areUsedUp(now)) return engine::Guesses::tooMany();
    if (!engine::isSameSecret(given, *creation_.password))
      return guesses.miss({ErrorCode::badPassword, phrase("http.wrongPassword")}, now);
  }
  return request.quota->makeRooms(count, now);
}

HttpResponse Routes::health() const {
  if (const auto cause = services_.databaseFailure()) return errorResponse(engine::databaseFailed(*cause));
  return {.body = R"({"status":"ok"})"};
}

}  // namespace tileturn::net
