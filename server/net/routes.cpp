#include "server/net/routes.hpp"

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "protocol/log_csv.hpp"
#include "server/engine/room_requests.hpp"
#include "server/net/page.hpp"

namespace tileturn::net {
namespace {

using protocol::Refusal;

constexpr std::string_view roomsPath = "/api/rooms";

HttpResponse notFound(const HttpRequest& request) {
  return errorResponse(
      {protocol::ErrorCode::notFound, fmt::format("There is nothing at {}.", quote(request.path))});
}

HttpResponse wrongMethod(const HttpRequest& request, const std::string& allowed) {
  HttpResponse response = badRequest(
      405, fmt::format("{} takes {}, not {}.", quote(request.path), allowed, quote(request.method)));
  response.headers.emplace_back("Allow", allowed);
  return response;
}

HttpResponse checkLog(const HttpRequest& request) {
  const auto asked = protocol::decodeCheckRequest(request.body);
  if (!asked) return errorResponse(asked.error());
  return {.body = protocol::encode(checkMoves(asked->board, asked->moves))};
}

}  // namespace

void Routes::handle(const HttpRequest& request, const Respond& respond) const {
  if (request.path == roomsPath) {
    return request.method == "POST" ? makeRoom(request, respond) : respond(wrongMethod(request, "POST"));
  }
  if (request.path == "/api/check") {
    return respond(request.method == "POST" ? checkLog(request) : wrongMethod(request, "POST"));
  }
  const auto get = [&](HttpResponse response) {
    respond(request.method == "GET" ? std::move(response) : wrongMethod(request, "GET"));
  };
  if (request.path.starts_with(std::string(roomsPath) + '/')) return lookUpRoom(request, respond);
  if (request.path.starts_with("/ws/")) {
    return get(badRequest(426, "This address takes a WebSocket. A proxy must pass the Upgrade header on."));
  }
  if (request.path == "/healthz") return get(health());
  if (request.path == "/metrics") {
    return get(
        {.contentType = "text/plain; version=0.0.4; charset=utf-8", .body = prometheusText(ports_.metrics)});
  }
  if (auto page = pageResponse(request)) return get(std::move(*page));
  respond(notFound(request));
}

void Routes::makeRoom(const HttpRequest& request, const Respond& respond) const {
  const auto settings = protocol::decodeRoomRequest(request.body);
  if (!settings) return respond(errorResponse(settings.error()));
  engine::makeRoom(ports_, *settings, [respond](const Result<protocol::CreatedRoom, Refusal>& room) {
    respond(room ? HttpResponse{.status = 201, .body = protocol::encode(*room)}
                 : errorResponse(room.error()));
  });
}

// Even a download goes by the room itself, so that a deadline passed while it was out of memory is in its
// log.
void Routes::lookUpRoom(const HttpRequest& request, const Respond& respond) const {
  const auto parts = split(std::string_view(request.path).substr(roomsPath.size() + 1), "/");
  const std::string file(parts.size() > 1 ? parts[1] : "");
  const bool isLog = file == "log.json" || file == "log.csv";
  if (parts.size() > 2 || !(file.empty() || file == "qr.svg" || isLog)) return respond(notFound(request));
  if (request.method != "GET") return respond(wrongMethod(request, "GET"));
  const auto code = engine::RoomCode::parse(parts[0]);
  if (!code) return respond(errorResponse(engine::noSuchRoom()));

  inspect_(*code, ports_.loop.bind([=, this](const Result<protocol::State, Refusal>& state) {
    if (!state) return respond(errorResponse(state.error()));
    if (isLog) return downloadLog(request, *code, respond);
    file.empty() ? describeRoom(request, *code, *state, respond) : respond(qrResponse(request, *code));
  }));
}

void Routes::describeRoom(const HttpRequest& request, const engine::RoomCode& code,
                          const protocol::State& state, const Respond& respond) const {
  protocol::RoomInfo info{.code = code.text(),
                          .phase = state.phase,
                          .settings = state.settings,
                          .invitation = invitationLink(reach_, request, code),
                          .localOnly = isLocalOnly(reach_, request)};
  for (const protocol::Player& player : state.players) info.players.push_back(player.name);
  respond({.body = protocol::encode(info)});
}

void Routes::downloadLog(const HttpRequest& request, const engine::RoomCode& code,
                         const Respond& respond) const {
  const bool asCsv = request.path.ends_with(".csv");
  const std::string byteOrderMark = request.parameter("bom") == "1" ? "\uFEFF" : "";
  engine::readMoveLog(ports_, code, [=](const Result<protocol::RoomLog, Refusal>& log) {
    if (!log) return respond(errorResponse(log.error()));
    const auto disposition =
        fmt::format(R"(attachment; filename="tileturn-{}.{}")", log->code, asCsv ? "csv" : "json");
    respond({.contentType = asCsv ? "text/csv; charset=utf-8" : "application/json",
             .body = asCsv ? byteOrderMark + protocol::encodeCsv(*log) : protocol::encode(*log),
             .headers = {{"Content-Disposition", disposition}}});
  });
}

HttpResponse Routes::health() const {
  if (const auto cause = services_.databaseFailure()) return errorResponse(engine::databaseFailed(*cause));
  return {.body = R"({"status":"ok"})"};
}

}  // namespace tileturn::net
