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
  if (refusal.code != ErrorCode::badMessage && refusal.code != ErrorCode::notFound) return refusal.message;
  return fmt::format("{} is not the address of a Tileturn server: it answered with HTTP status {}.",
                     server.url(), answer->status);
}

}  // namespace

Result<CreatedRoom, std::string> createRoom(const ServerAddress& server, const SettingsChange& settings) {
  return interpret(server, fetchNow(server, {HttpCall::Method::post, "/api/rooms", encode(settings)}),
                   decodeCreatedRoom);
}

Result<CreatedRoom, std::string> createWorkshop(const ServerAddress& server, const SettingsChange& settings,
                                                int tables) {
  return interpret(
      server,
      fetchNow(server, {HttpCall::Method::post, "/api/workshops", encode(WorkshopRequest{settings, tables})}),
      decodeCreatedRoom);
}

Result<RoomInfo, std::string> lookUpRoom(const RoomAddress& room) {
  return interpret(room.server, fetchNow(room.server, {.path = "/api/rooms/" + room.code.text()}),
                   decodeRoomInfo);
}

}  // namespace tileturn::client
