#include <nlohmann/json.hpp>

#include "common/base/text.hpp"
#include "protocol/codec.hpp"
#include "protocol/json/form_reader.hpp"

// What a server reads.
namespace tileturn::protocol {
namespace {

using RequestReader = FormReader<Wire, true>;

[[noreturn]] void badMessage(const char* key, Arguments arguments = {}) {
  throw ReadError{refuse(ErrorCode::badMessage, key, std::move(arguments))};
}

Join readJoin(JsonObject& fields) {
  if (const auto version = fields["protocol"].count(); version != protocolVersion)
    badMessage("refusal.message.protocol", {{"ours", protocolVersion}, {"theirs", version}});
  Join join;
  RequestReader::readFields(fields, join);
  if (join.joinKey && join.joinKey->size() < limits::shortestJoinKey)
    badMessage("refusal.message.shortJoinKey", {{"least", limits::shortestJoinKey}});
  const bool needsName = join.role == Role::player && !join.token;
  if (needsName && !join.name) badMessage("refusal.name.needed");
  const bool isNamed = needsName || (join.name && !trim(*join.name).empty());
  join.name = isNamed ? std::optional(cleanName(*join.name)) : std::nullopt;
  return join;
}

Action readAction(std::string_view type, JsonObject& fields) {
  Action action;
  const auto take = [&]<typename Specific>(const Specific& /*named*/) {
    RequestReader::readFields(fields, action.emplace<Specific>());
  };
  if (!RequestReader::withAlternativeNamed<Action>(type, take))
    badMessage("refusal.message.unknownType", {{"type", quote(type)}});
  if (const auto* newPuzzle = std::get_if<NewPuzzle>(&action); newPuzzle != nullptr && newPuzzle->again) {
    if (newPuzzle->fresh) badMessage("refusal.message.againAndFresh");
    if (newPuzzle->settings != SettingsChange{}) badMessage("refusal.message.againWithSettings");
  }
  return action;
}

template <typename Request>
Result<Request, Refusal> decodeRequest(std::string_view body, ErrorCode code) {
  try {
    const auto json = parseUntrusted(body, ErrorCode::badMessage);
    Request request;
    RequestReader::read(JsonValue(json, "", code), request);
    return request;
  } catch (const ReadError& error) {
    return error.refusal;
  }
}

}  // namespace

Result<ClientMessage, Error> decodeClientMessage(std::string_view text) {
  std::optional<CommandId> id;
  try {
    const auto json = parseUntrusted(text, ErrorCode::badMessage);
    JsonObject fields = JsonValue(json, "", ErrorCode::badMessage).object();
    if (const auto given = fields.find("id")) id = given->count();
    const std::string_view type = fields["type"].string();
    if (type == Join::type) {
      Join join = readJoin(fields);
      fields.refuseOthers();
      return ClientMessage(std::move(join));
    }
    Action action = readAction(type, fields);
    const auto table = fields.find("table");
    fields.refuseOthers();
    if (!id) badMessage("refusal.message.noId");
    return ClientMessage(
        Command{*id, std::move(action), table ? std::optional(table->smallInteger()) : std::nullopt});
  } catch (const ReadError& error) {
    return Error{id, error.refusal};
  }
}

Result<SettingsChange, Refusal> decodeRoomRequest(std::string_view body) {
  return decodeRequest<SettingsChange>(trim(body).empty() ? "{}" : body, ErrorCode::badSettings);
}

Result<WorkshopRequest, Refusal> decodeWorkshopRequest(std::string_view body) {
  return decodeRequest<WorkshopRequest>(trim(body).empty() ? "{}" : body, ErrorCode::badSettings);
}

Result<Adjust, Refusal> decodeAdjustment(std::string_view body) {
  return decodeRequest<Adjust>(trim(body).empty() ? "{}" : body, ErrorCode::badSettings);
}

Result<CheckRequest, Refusal> decodeCheckRequest(std::string_view body) {
  auto request = decodeRequest<CheckRequest>(body, ErrorCode::badMessage);
  if (request && !request->board.isSolvable()) return refusalOf(objectionToStart(request->board).value());
  return request;
}

}  // namespace tileturn::protocol
