#include "server/net/room_routes.hpp"

#include <algorithm>
#include <array>
#include <fmt/core.h>
#include <limits>

#include "common/base/overloaded.hpp"
#include "common/base/text.hpp"
#include "common/base/whole_number.hpp"
#include "protocol/csv.hpp"
#include "server/engine/gather.hpp"
#include "server/engine/room_requests.hpp"

namespace tileturn::net {
namespace {

using engine::Access;
using protocol::Refusal;

constexpr std::string_view csvType = "text/csv; charset=utf-8";

HttpResponse needsToken(std::string_view whose) {
  return errorResponse({protocol::ErrorCode::badToken,
                        fmt::format(R"(That needs {} token, as "Authorization: Bearer TOKEN".)", whose)});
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
    std::string_view kind;
    std::string_view file;
    std::string_view methods;
    void (RoomRoutes::*answer)(const Call&) const;
  };
  static constexpr std::array routes{
      Route{"rooms", "", "GET", &RoomRoutes::describe},
      Route{"rooms", "qr.svg", "GET, POST", &RoomRoutes::drawInvitation},
      Route{"rooms", "key", "POST", &RoomRoutes::showKey},
      Route{"rooms", "log.json", "GET", &RoomRoutes::downloadLog},
      Route{"rooms", "log.csv", "GET", &RoomRoutes::downloadLog},
      Route{"rooms", "review.json", "GET", &RoomRoutes::review},
      Route{"workshops", "results.csv", "GET", &RoomRoutes::downloadResults},
  };

  auto parts = split(request.path, "/");  // "", "api", the kind, the code, the file.
  if (parts.size() == 4) parts.emplace_back();
  const auto* route = std::find_if(routes.begin(), routes.end(), [&](const Route& each) {
    return parts.size() == 5 && each.kind == parts[2] && each.file == parts[4];
  });
  if (route == routes.end()) return respond(notFound(request));
  const auto methods = split(route->methods, ", ");
  if (std::count(methods.begin(), methods.end(), request.method) == 0)
    return respond(wrongMethod(request, std::string(route->methods)));
  const auto code = engine::RoomCode::parse(parts[3]);
  if (!code) return respond(errorResponse(engine::noSuchRoom()));

  inspect(*code, request.bearerToken(), [=, this](Result<engine::Inspection, Refusal> room) {
    room ? (this->*route->answer)({request, respond, *code, std::move(*room)})
         : respond(errorResponse(room.error()));
  });
}

void RoomRoutes::inspect(const engine::RoomCode& code, const std::string& token,
                         engine::Inspected done) const {
  visit_(code, [code, token, done = ports_.loop.bind(std::move(done))](engine::Engine& engine) {
    engine.inspect(code, token, done);
  });
}

void RoomRoutes::describe(const Call& call) const {
  const protocol::State& state = call.room.state;
  protocol::RoomInfo info{.code = call.code.text(),
                          .phase = state.phase,
                          .settings = state.settings,
                          .start = call.room.start ? call.room.start : state.start,
                          .seatsFree = call.room.seatsFree,
                          .locked = state.locked,
                          .workshop = state.workshop,
                          .invitation = invitationLink(reach_, call.request, call.code),
                          .localOnly = isLocalOnly(reach_, call.request)};
  for (const protocol::Player& player : state.players) info.players.push_back(player.name);
  call.respond({.body = protocol::encode(info)});
}

void RoomRoutes::drawInvitation(const Call& call) const {
  call.respond(qrResponse(call.request, call.code));
}

void RoomRoutes::showKey(const Call& call) const {
  if (call.room.access != Access::host) return call.respond(needsToken("the host"));
  const auto done = ports_.loop.bind([respond = call.respond](const Result<protocol::Reply, Refusal>& reply) {
    respond(reply ? HttpResponse{.body = protocol::encode(reply->key.value())}
                  : errorResponse(reply.error()));
  });
  visit_(call.code, [code = call.code, done](engine::Engine& engine) { engine.showKey(code, done); });
}

bool RoomRoutes::mayReadLogs(const Call& call) const {
  const bool isPrivate = privateLogs_ || call.room.state.settings.privateLogs || call.room.state.workshop;
  return !isPrivate || call.room.access != Access::none;
}

void RoomRoutes::review(const Call& call) const {
  if (!mayReadLogs(call)) return call.respond(needsToken("a member's or the host's"));
  std::optional<int> round;
  if (const auto text = call.request.parameter("round")) {
    round = readWholeNumber(*text, 1, std::numeric_limits<int>::max());
    if (!round)
      return call.respond(
          badRequest(400, fmt::format(R"("round" must be a whole number from 1, not {}.)", quote(*text))));
  }
  reviews_.ask(
      call.code, call.room.state, round, [respond = call.respond](const engine::Reviews::Standing& standing) {
        respond(std::visit(Overloaded{
                               [](const protocol::ReviewProgress& progress) {
                                 return HttpResponse{.status = 202, .body = protocol::encode(progress)};
                               },
                               [](const std::shared_ptr<const protocol::Review>& review) {
                                 return HttpResponse{.body = protocol::encode(*review)};
                               },
                               [](const Refusal& refusal) { return errorResponse(refusal); },
                           },
                           standing));
      });
}

void RoomRoutes::downloadLog(const Call& call) const {
  if (!mayReadLogs(call)) return call.respond(needsToken("a member's or the host's"));
  const bool asCsv = call.request.path.ends_with(".csv");
  const std::string byteOrderMark = call.request.parameter("bom") == "1" ? "\uFEFF" : "";
  engine::readMoveLog(
      ports_, call.code, [=, respond = call.respond](const Result<protocol::RoomLog, Refusal>& log) {
        if (!log) return respond(errorResponse(log.error()));
        respond(asCsv ? download(log->code + ".csv", csvType, byteOrderMark + protocol::encodeCsv(*log))
                      : download(log->code + ".json", "application/json", protocol::encode(*log)));
      });
}

void RoomRoutes::downloadResults(const Call& call) const {
  const auto& place = call.room.state.workshop;
  if (!place || place->table)
    return call.respond(
        errorResponse({protocol::ErrorCode::noSuchRoom, "That code is a room's, not a workshop's."}));
  if (call.room.access != Access::host) return call.respond(needsToken("the host"));

  using Inspected = Result<engine::Inspection, Refusal>;
  const std::vector<std::string>& codes = call.room.tables;
  const auto inspectTable = [&](std::size_t table, engine::Inspected done) {
    inspect(engine::RoomCode::parse(codes[table]).value(), call.request.bearerToken(), std::move(done));
  };
  engine::gather<Inspected>(
      codes.size(), inspectTable,
      [codes, respond = call.respond, code = call.code](std::vector<Inspected> rooms) {
        std::vector<protocol::TableResults> tables;
        for (Inspected& room : rooms) {
          if (!room) return respond(errorResponse(room.error()));
          tables.push_back({codes[tables.size()], std::move(room->rounds)});
        }
        respond(download(code.text() + "-results.csv", csvType, protocol::encodeCsv(tables)));
      });
}

}  // namespace tileturn::net
