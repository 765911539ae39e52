#include "server/net/routes.hpp"

#include <fmt/core.h>

#include "server/engine/room_requests.hpp"
#include "server/net/page.hpp"
#include "server/net/visitor.hpp"

namespace tileturn::net {
namespace {

// Answers with what was made, or with the refusal.
auto answerWith(int status, const Respond& respond) {
  return [status, respond](const auto& made) {
    respond(made ? HttpResponse{.status = status, .body = protocol::encode(*made)}
                 : errorResponse(made.error()));
  };
}

HttpResponse checkLog(const HttpRequest& request) {
  const auto asked = protocol::decodeCheckRequest(request.body);
  if (!asked) return errorResponse(asked.error());
  return {.body = protocol::encode(checkMoves(asked->board, asked->moves))};
}

}  // namespace

void Routes::handle(const HttpRequest& request, const Respond& respond) const {
  const auto post = [&](void (Routes::*route)(const HttpRequest&, const Respond&) const) {
    request.method == "POST" ? (this->*route)(request, respond) : respond(wrongMethod(request, "POST"));
  };
  if (request.path == "/api/rooms") return post(&Routes::makeRoom);
  if (request.path == "/api/workshops") return post(&Routes::makeWorkshop);
  if (request.path == "/api/puzzles") return post(&Routes::makePuzzle);
  if (request.path == "/api/check") {
    return respond(request.method == "POST" ? checkLog(request) : wrongMethod(request, "POST"));
  }
  if (request.path.starts_with("/api/")) return rooms_.handle(request, respond);

  const auto get = [&](HttpResponse response) {
    respond(request.method == "GET" ? std::move(response) : wrongMethod(request, "GET"));
  };
  if (request.path.starts_with("/ws/")) {
    return get(badRequest(426, "This address takes a WebSocket. A proxy must pass the Upgrade header on."));
  }
  if (request.path == "/healthz") return get(health());
  if (request.path == "/metrics") {
    return get(
        {.contentType = "text/plain; version=0.0.4; charset=utf-8",
         .body = prometheusText(ports_.metrics, ports_.log.roomCount(), !services_.databaseFailure())});
  }
  if (auto page = pageResponse(request)) return get(std::move(*page));
  respond(notFound(request));
}

void Routes::makeRoom(const HttpRequest& request, const Respond& respond) const {
  const auto settings = protocol::decodeRoomRequest(request.body);
  if (!settings) return respond(errorResponse(settings.error()));
  if (const auto refusal = objectionToMaking(1, request)) return respond(errorResponse(*refusal));
  engine::makeRoom(ports_, *settings, answerWith(201, respond));
}

void Routes::makeWorkshop(const HttpRequest& request, const Respond& respond) const {
  const auto asked = protocol::decodeWorkshopRequest(request.body);
  if (!asked) return respond(errorResponse(asked.error()));
  if (const auto refusal = objectionToMaking(1 + asked->tables, request))
    return respond(errorResponse(*refusal));
  engine::makeWorkshop(ports_, *asked, answerWith(201, respond));
}

void Routes::makePuzzle(const HttpRequest& request, const Respond& respond) const {
  const auto settings = protocol::decodeRoomRequest(request.body);
  if (!settings) return respond(errorResponse(settings.error()));
  if (const auto refusal = request.visitor->makeRooms(1, ports_.loop.now()))
    return respond(errorResponse(*refusal));
  engine::makePuzzle(ports_, *settings, answerWith(200, respond));
}

std::optional<protocol::Refusal> Routes::objectionToMaking(int rooms, const HttpRequest& request) const {
  using protocol::ErrorCode;
  const engine::Instant now = ports_.loop.now();
  if (making_.password) {
    engine::Guesses& guesses = request.visitor->guesses;
    const std::string given = request.bearerToken();
    if (given.empty()) return {{ErrorCode::badPassword, "This server needs its password to make a room."}};
    if (guesses.areUsedUp(now)) return engine::Guesses::tooMany();
    if (!engine::isSameSecret(given, *making_.password))
      return guesses.miss({ErrorCode::badPassword, "That is not this server's password."}, now);
  }
  if (ports_.log.roomCount() + rooms > making_.rooms) {
    return {{ErrorCode::busy,
             fmt::format("This server keeps at most {} rooms, and has no space for more.", making_.rooms)}};
  }
  return request.visitor->makeRooms(rooms, now);
}

HttpResponse Routes::health() const {
  if (const auto cause = services_.databaseFailure()) return errorResponse(engine::databaseFailed(*cause));
  return {.body = R"({"status":"ok"})"};
}

}  // namespace tileturn::net
