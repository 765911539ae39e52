#pragma once

#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "protocol/review.hpp"

// Between messages and their JSON text.
namespace tileturn::protocol {

// Any message or body. json/encode.cpp lists them.
template <typename Message>
std::string encode(const Message& message);
std::string encode(const Command& command);

// With only the fields of the state that differ.
std::string encode(const Update& update, const State& before);

// An update is encoded once for a whole room, and then given a member's own `can`.
std::string withCan(std::string_view update, const CommandSet& can);

// The same for a watch code, in place of the one in `state.workshop`.
std::string withWorkshopCode(std::string update, std::string_view code);

// A welcome in parts, for a log that is encoded apart: its events go between these two.
std::string encodeUpToEndOfLog(const Welcome& welcome);
constexpr std::string_view afterWelcomesLog = "]}";

// For the server. Decoding is strict, and its error has the command's id whenever that could be read.
Result<ClientMessage, Error> decodeClientMessage(std::string_view text);
Result<SettingsChange, Refusal> decodeRoomRequest(std::string_view body);
Result<WorkshopRequest, Refusal> decodeWorkshopRequest(std::string_view body);
Result<Adjust, Refusal> decodeAdjustment(std::string_view body);
Result<CheckRequest, Refusal> decodeCheckRequest(std::string_view body);

// For clients. Decoding passes over unknown fields, events and messages; an update is laid over `before`.
Result<ServerMessage, Refusal> decodeServerMessage(std::string_view text, const State& before);

// Each gives the server's own refusal when the body is an error.
Result<CreatedRoom, Refusal> decodeCreatedRoom(std::string_view body);
Result<RoomInfo, Refusal> decodeRoomInfo(std::string_view body);
Result<PeopleResults, Refusal> decodePeople(std::string_view body);
Result<ReviewReply, Refusal> decodeReview(std::string_view body);

// Rather than another program's error, or anything else.
bool isServersRefusal(std::string_view body);

}  // namespace tileturn::protocol
