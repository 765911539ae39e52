#include "client/core/rooms_api.hpp"

#include "client/core/transport.hpp"
#include "common/base/text.hpp"
#include "common/url/url.hpp"
#include "protocol/codec.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

std::string cannotReach(const ServerAddress& server, const std::string& cause) {
  return say("connection.cannotReach", {{"server", server.url()}, {"cause", cause}});
}

// The server's own address, if a redirect leads to the same call at another one.
std::optional<ServerAddress> newAddressOf(const ServerAddress& server, const HttpCall& call,
                                          const std::string& location) {
  const std::string from = server.url() + call.path;
  const std::string to = resolveUrl(from, location).value_or(from);
  if (to == from || !to.ends_with(call.path) || to.find_first_of("?#") != std::string::npos)
    return std::nullopt;
  const auto moved = readServerAddress(to.substr(0, to.size() - call.path.size()));
  return moved ? std::optional(*moved) : std::nullopt;
}

template <typename Content>
Result<Content, std::string> interpret(const ServerAddress& server, const HttpCall& call,
                                       const HttpOutcome& answer,
                                       Result<Content, Refusal> (*decode)(std::string_view)) {
  if (!answer) return cannotReach(server, answer.error());
  if (!answer->location.empty() && answer->status / 100 == 3) {
    if (const auto moved = newAddressOf(server, call, answer->location))
      return say("connection.moved", {{"server", server.url()}, {"address", moved->url()}});
    return say("connection.diverted", {{"server", server.url()}, {"address", quote(answer->location)}});
  }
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
  if (server.secure) return server;
  const HttpCall call{.path = "/api/address"};
  const HttpOutcome answer = fetchNow(server, call);
  if (!answer) return cannotReach(server, answer.error());
  if (answer->location.empty()) return server;
  const auto moved = newAddressOf(server, call, answer->location);
  return moved && moved->secure && moved->host == server.host ? *moved : server;
}

Result<CreatedRoom, std::string> createRoom(const ServerAddress& server, const SettingsChange& settings,
                                            std::optional<int> tables, const std::string& password) {
  const HttpCall call{HttpCall::Method::post, tables ? "/api/workshops" : "/api/rooms",
                      tables ? encode(WorkshopRequest{settings, *tables}) : encode(settings), password};
  return interpret(server, call, fetchNow(server, call), decodeCreatedRoom);
}

Result<RoomInfo, std::string> lookUpRoom(const RoomAddress& room, const std::string& token) {
  const HttpCall call{.path = "/api/rooms/" + room.code.text(), .bearerToken = token};
  return interpret(room.server, call, fetchNow(room.server, call), decodeRoomInfo);
}

std::optional<std::string> deleteRoom(const RoomAddress& room, const std::string& hostToken) {
  constexpr int noContent = 204;
  const HttpCall call{HttpCall::Method::erase, "/api/rooms/" + room.code.text(), "", hostToken};
  const HttpOutcome answer = fetchNow(room.server, call);
  if (answer && answer->status == noContent) return std::nullopt;
  const auto refusal = interpret(room.server, call, answer, decodeRoomInfo);
  return refusal ? say("connection.notDeleted") : refusal.error();
}

}  // namespace tileturn::client
