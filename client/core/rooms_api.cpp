#include "client/core/rooms_api.hpp"

#include <fmt/core.h>

#include "client/core/transport.hpp"
#include "protocol/codec.hpp"

namespace tileturn::client {

using namespace protocol;

namespace {

template <typename Content>
Result<Content, std::string> interpret(const ServerAddress& server, const HttpOutcome& answer,
                                       Result<Content, Refusal> (*decode)(std::string_view)) {
  if (!answer) return fmt::format("Cannot reach {}: {}.", server.url(), answer.error());
  auto content = decode(answer->body);
  if (content) return std::move(*content);
  const Refusal& refusal = content.error();
  if (refusal.code == ErrorCode::badPassword)
    return say(refusal.message) + " Give it in TILETURN_PASSWORD, or with --password.";
  if (refusal.code != ErrorCode::badMessage && refusal.code != ErrorCode::notFound)
    return say(refusal.message);
  return fmt::format("{} is not the address of a Tileturn server: it answered with HTTP status {}.",
                     server.url(), answer->status);
}

}  // namespace

Result<CreatedRoom, std::string> createRoom(const ServerAddress& server, const SettingsChange& settings,
                                            const std::string& password) {
  return interpret(server,
                   fetchNow(server, {HttpCall::Method::post, "/api/rooms", encode(settings), password}),
                   decodeCreatedRoom);
}

Result<CreatedRoom, std::string> createWorkshop(const ServerAddress& server, const SettingsChange& settings,
                                                int tables, const std::string& password) {
  return interpret(server,
                   fetchNow(server, {HttpCall::Method::post, "/api/workshops",
                                     encode(WorkshopRequest{settings, tables}), password}),
                   decodeCreatedRoom);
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
  return refusal ? "The server did not delete it." : refusal.error();
}

}  // namespace tileturn::client
