#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "common/base/text.hpp"
#include "protocol/codec.hpp"
#include "protocol/limits.hpp"
#include "protocol/settings_codec.hpp"

namespace tileturn::protocol {
namespace {

[[noreturn]] void refuse(std::string message) {
  throw ReadError{{ErrorCode::badMessage, std::move(message)}};
}

// Cleaned once, here, so that no page, terminal or log ever meets a control character in a name.
std::string readName(const JsonValue& value) {
  std::string name(trim(printable(value.string())));
  const std::u32string characters = decodeUtf8(name);
  constexpr std::u32string_view invisible = U" \u00A0\u200B\u200C\u200D\u200E\u200F\u2060\u3000\u3164\uFEFF";
  if (characters.find_first_not_of(invisible) == std::u32string::npos) refuse("The name is empty.");
  if (characters.size() > limits::nameCharacters) {
    refuse(fmt::format("The name has {} characters; the limit is {}.", characters.size(),
                       limits::nameCharacters));
  }
  return name;
}

Join readJoin(JsonObject& fields) {
  if (const auto version = fields["protocol"].count(); version != protocolVersion) {
    refuse(fmt::format("This server speaks protocol {}, not {}.", protocolVersion, version));
  }
  Join join;
  if (const auto role = fields.find("role")) join.role = role->choice<Role>();
  if (const auto token = fields.findUnlessNull("token")) join.token = token->string();
  if (const auto token = fields.findUnlessNull("hostToken")) join.hostToken = token->string();
  if (const auto key = fields.findUnlessNull("joinKey")) join.joinKey = key->string();
  if (join.joinKey && join.joinKey->size() < limits::shortestJoinKey) {
    refuse(fmt::format(R"("joinKey" must be at least {} random characters.)", limits::shortestJoinKey));
  }
  const bool needsName = join.role == Role::player && !join.token;
  const auto name = fields.findUnlessNull("name");
  if (!name && needsName) refuse(R"(A player needs a "name".)");
  if (name && (needsName || !trim(name->string()).empty())) join.name = readName(*name);
  return join;
}

std::optional<Version> readAt(JsonObject& fields) {
  const auto at = fields.find("at");
  return at ? std::optional(at->count()) : std::nullopt;
}

template <typename Bare>
requires std::is_empty_v<Bare>
void read(JsonObject& /*fields*/, Bare& /*action*/) {}

void read(JsonObject& fields, Sit& sit) {
  sit.name = readName(fields["name"]);
}

void read(JsonObject& fields, AddSeat& addSeat) {
  addSeat.name = readName(fields["name"]);
}

void read(JsonObject& fields, Rename& rename) {
  rename.name = readName(fields["name"]);
  if (const auto player = fields.find("player")) rename.player = player->string();
}

void read(JsonObject& fields, TurnAction& action) {
  action.at = readAt(fields);
  if (const auto helper = fields.find("helper")) action.helper = helper->boolean();
  if (const auto elapsed = fields.find("elapsedMs"))
    action.elapsed = Millis(elapsed->integer(0, Millis(limits::stopwatch).count()));
}

void read(JsonObject& fields, Slide& slide) {
  read(fields, static_cast<TurnAction&>(slide));
  const auto tile = fields.find("tile");
  const auto direction = fields.find("direction");
  if (tile.has_value() == direction.has_value())
    refuse(R"(A slide needs exactly one of "tile" and "direction".)");
  if (tile) slide.what = tile->smallInteger();
  if (direction) slide.what = direction->choice<Direction>();
}

void read(JsonObject& fields, Coach& coach) {
  read(fields, static_cast<TurnAction&>(coach));
  if (const auto show = fields.find("show")) coach.show = show->choice<Coach::Show>();
}

void read(JsonObject& fields, Suggest& suggest) {
  suggest = {fields["tile"].smallInteger(), readAt(fields)};
}

void read(JsonObject& fields, Extend& extend) {
  extend.seconds = Seconds(fields["seconds"].integer(1, limits::seconds));
}

void read(JsonObject& fields, NewPuzzle& newPuzzle) {
  if (const auto settings = fields.find("settings")) newPuzzle.settings = readSettingsChange(*settings);
  if (const auto replace = fields.find("replace")) newPuzzle.replace = replace->boolean();
  if (const auto again = fields.find("again")) newPuzzle.again = again->boolean();
  if (const auto fresh = fields.find("fresh")) newPuzzle.fresh = fresh->boolean();
  if (newPuzzle.again && newPuzzle.fresh) refuse(R"(Give "again" or "fresh", not both.)");
  if (newPuzzle.again && newPuzzle.settings != SettingsChange{})
    refuse(R"("again" keeps the settings, so it cannot name any.)");
}

void read(JsonObject& fields, Remove& remove) {
  remove.player = fields["player"].string();
}

void read(JsonObject& fields, Ask& ask) {
  ask.question = fields["question"].string();
}

void read(JsonObject& fields, Limit& limit) {
  limit.seconds = readTimeLimit(fields["seconds"]);
}

void read(JsonObject& fields, Reorder& reorder) {
  for (const JsonValue& player : fields["players"].items()) reorder.players.push_back(player.string());
}

void read(JsonObject& fields, Lock& lock) {
  lock.locked = fields["locked"].boolean();
}

void read(JsonObject& fields, SeatLink& link) {
  link.player = fields["player"].string();
}

void read(JsonObject& fields, Walk& walk) {
  const auto play = fields.find("play");
  if (play) walk.play = play->boolean();
  if (!play || fields.find("step")) walk.step = fields["step"].smallInteger();
  if (const auto route = fields.find("route")) walk.route = route->choice<WalkRoute>();
}

void read(JsonObject& fields, Help& help) {
  help.wanted = fields["wanted"].boolean();
}

void read(JsonObject& fields, MoveSeat& move) {
  move = {fields["player"].string(), fields["to"].smallInteger()};
  if (const auto swap = fields.find("swap")) move.swap = swap->string();
}

void read(JsonObject& fields, ShowTables& show) {
  show.shown = fields["shown"].boolean();
}

template <std::size_t index = 0>
Action readAction(std::string_view type, JsonObject& fields) {
  if constexpr (index == std::variant_size_v<Action>) {
    refuse(fmt::format("Unknown message type {}.", quote(type)));
  } else {
    std::variant_alternative_t<index, Action> action;
    if (type != action.type) return readAction<index + 1>(type, fields);
    read(fields, action);
    return action;
  }
}

}  // namespace

Result<ClientMessage, Error> decodeClientMessage(std::string_view text) {
  std::optional<CommandId> id;
  try {
    const auto json = parseUntrusted(text, ErrorCode::badMessage);
    JsonObject fields = JsonValue(json, "", ErrorCode::badMessage).object();
    if (const auto given = fields.find("id")) id = given->count();
    const std::string& type = fields["type"].string();
    if (type == "join") {
      Join join = readJoin(fields);
      fields.refuseOthers("field");
      return ClientMessage(std::move(join));
    }
    Action action = readAction(type, fields);
    const auto table = fields.find("table");
    fields.refuseOthers("field");
    if (!id) refuse(R"(A command needs an "id".)");
    return ClientMessage(
        Command{*id, std::move(action), table ? std::optional(table->smallInteger()) : std::nullopt});
  } catch (const ReadError& error) {
    return Error{id, error.refusal};
  }
}

Result<SettingsChange, Refusal> decodeRoomRequest(std::string_view body) {
  if (trim(body).empty()) return SettingsChange{};
  try {
    const auto json = parseUntrusted(body, ErrorCode::badMessage);
    return readSettingsChange(JsonValue(json, "", ErrorCode::badSettings));
  } catch (const ReadError& error) {
    return error.refusal;
  }
}

Result<WorkshopRequest, Refusal> decodeWorkshopRequest(std::string_view body) {
  try {
    const auto json = parseUntrusted(trim(body).empty() ? "{}" : body, ErrorCode::badMessage);
    JsonObject fields = JsonValue(json, "", ErrorCode::badSettings).object();
    const auto tables = static_cast<int>(fields["tables"].integer(1, limits::tables));
    return WorkshopRequest{readSettingsChange(std::move(fields)), tables};
  } catch (const ReadError& error) {
    return error.refusal;
  }
}

Result<CheckRequest, Refusal> decodeCheckRequest(std::string_view body) {
  try {
    const auto json = parseUntrusted(body, ErrorCode::badMessage);
    JsonObject fields = JsonValue(json, "", ErrorCode::badMessage).object();
    const Board board = readGivenBoard(fields["board"].refusedAs(ErrorCode::badBoard));
    const JsonValue written = fields["moves"];
    const auto round = fields.find("round");
    fields.refuseOthers("field");
    if (!board.isSolvable()) return refusalOf(objectionToStart(board).value());
    if (written.isArray()) {
      CheckRequest request{board};
      for (const Tile tile : written.tiles()) request.moves.push_back({tile});
      return request;
    }
    auto moves = readMoves(written.string(), round ? std::optional(round->smallInteger()) : std::nullopt);
    if (!moves) return Refusal{ErrorCode::badMessage, moves.error()};
    return CheckRequest{board, std::move(*moves)};
  } catch (const ReadError& error) {
    return error.refusal;
  }
}

}  // namespace tileturn::protocol
