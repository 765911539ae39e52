#pragma once

#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "common/notation/move_check.hpp"
#include "protocol/client_messages.hpp"
#include "protocol/server_messages.hpp"

// Between messages and their JSON text.
namespace tileturn::protocol {

struct CheckRequest {
  Board board;
  WrittenMoves moves;
};

struct WorkshopRequest {
  SettingsChange settings;
  int tables = 0;
};

// For the server. Decoding is strict, and its error has the command's id whenever that could be read.
Result<ClientMessage, Error> decodeClientMessage(std::string_view text);
Result<SettingsChange, Refusal> decodeRoomRequest(std::string_view body);
Result<WorkshopRequest, Refusal> decodeWorkshopRequest(std::string_view body);
Result<CheckRequest, Refusal> decodeCheckRequest(std::string_view body);

std::string encode(const Welcome& welcome);
// The same in parts, for a log that is encoded apart: its events go between these two.
std::string encodeUpToEndOfLog(const Welcome& welcome);
constexpr std::string_view afterWelcomesLog = "]}";
std::string encode(const Event& event);
std::string encode(const Update& update, const State& before);
std::string encodeWithWholeState(const Update& update);
std::string encode(const Reply& reply);
std::string encode(const Error& error);
std::string encode(const Overview& overview);

std::string encode(const CreatedRoom& room);
std::string encode(const RoomInfo& info);
std::string encode(const RoomLog& log);
std::string encode(const AnswerKey& key);
std::string encode(const MoveCheck& check);
std::string encodeHttpError(const Refusal& refusal);

// For clients. Decoding passes over unknown fields, events and messages; an update is laid over `before`.
Result<ServerMessage, Refusal> decodeServerMessage(std::string_view text, const State& before);

// Each gives the server's own refusal when the body is an error.
Result<CreatedRoom, Refusal> decodeCreatedRoom(std::string_view body);
Result<RoomInfo, Refusal> decodeRoomInfo(std::string_view body);

std::string encode(const Join& join);
std::string encode(const Command& command);
std::string encode(const SettingsChange& roomRequest);
std::string encode(const WorkshopRequest& request);

}  // namespace tileturn::protocol
