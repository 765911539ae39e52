#include "client/core/rooms_api.hpp"

#include "client/core/transport.hpp"
#include "common/base/text.hpp"
#include "protocol/codec.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

std::string cannotReach(const ServerAddress& server, const std::string& cause) {
  return say("connection.cannotReach", {{"server", server.url()}, {"cause", cause}});
}

template <typename Content>
Result<Content, std::string> interpret(const ServerAddress& server, const HttpOutcome& answer,
                                       Result<Content, Refusal> (*decode)(std::string_view)) {
  if (!answer) return cannotReach(server, answer.error());
  if (!answer->location.empty() && answer->status / 100 == 3)
    return say("connection.moved", {{"server", server.url()}, {"address", printable(answer->location)}});
  auto content = decode(answer->body);
  if (content) return std::move(*content);
  const Refusal& refusal = content.error();
  if (refusal.code == ErrorCode::badPassword)
    return say("connection.password", {{"reason", refusal.message}});
  if (refusal.code != ErrorCode::badMessage && refusal.code != ErrorCode::notFound)
    return say(refusal.message);
  return say("connection.notTileturn", {{"server", server.url()}, {"status", answer->status}});
}

}  // namespace

Result<ServerAddress, std::string> locate(const ServerAddress& server) {
  constexpr std::string_view path = "/api/address";
  if (server.secure) return server;
  const HttpOutcome answer = fetchNow(server, {.path = std::string(path)});
  if (!answer) return cannotReach(server, answer.error());
  const std::string_view location = answer->location;
  if (!location.ends_with(path)) return server;
  const auto moved = readServerAddress(location.substr(0, location.size() - path.size()));
  return moved && moved->secure && moved->host == server.host ? *moved : server;
}

Result<CreatedRoom, std::string> createRoom(const ServerAddress& server, const SettingsChange& settings,
                                            std::optional<int> tables, const std::string& password) {
  const HttpCall call{HttpCall::Method::post, tables ? "/api/workshops" : "/api/rooms",
                      tables ? encode(WorkshopRequest{settings, *tables}) : encode(settings), password};
  return interpret(server, fetchNow(server, call), decodeCreatedRoom);
}

Result<RoomInfo, std::string> lookUpRoom(const RoomAddress& room, const std::string& token) {
  return interpret(room.server,
                   fetchNow(room.server, {.path = "/api/rooms/" + room.code.text(), .bearerToken = token}),
                   decodeRoomInfo);
}

std::optional<std::string> deleteRoom(const RoomAddress& room, const std::string& hostToken) {
  constexpr int noContent = 204;
  const HttpOutcome answer =
      fetchNow(room.server, {HttpCall::Method::erase, "/api/rooms/" + room.code.text(), "", hostToken});
  if (answer && answer->status == noContent) return std::nullopt;
  const auto refusal = interpret(room.server, answer, decodeRoomInfo);
  return refusal ? say("connection.notDeleted") : refusal.error();
}

}  // namespace tileturn::client
