#include "protocol/settings_codec.hpp"

#include "common/base/overloaded.hpp"
#include "common/notation/boards.hpp"
#include "protocol/limits.hpp"

namespace tileturn::protocol {
namespace {

// A flat array or an array of rows, with 0 or null for the gap, spelled so that the one reader can judge it.
std::string spellingOfArray(const JsonValue& array) {
  std::string text;
  for (const JsonValue& item : array.items()) {
    if (item.isArray()) {
      text += spellingOfArray(item) + '/';
    } else {
      text += item.isString() ? item.string() : std::to_string(item.isNull() ? gapTile : item.smallInteger());
      text += ',';
    }
  }
  if (!text.empty()) text.pop_back();
  return text;
}

Seconds readSeconds(const JsonValue& value) {
  return Seconds(value.integer(1, limits::seconds));
}

int readSize(const JsonValue& value) {
  return static_cast<int>(value.integer(Board::minSize, Board::maxSize));
}

}  // namespace

void write(JsonWriter& json, const Board& board) {
  json.value(board.tiles());
}

void write(JsonWriter& json, const Settings& settings) {
  json.object([&] {
    json.field("rules", settings.rules);
    json.field("size", settings.size);
    json.field("slides", settings.slides);
    json.field("undo", settings.undo);
    json.field("timeLimit", settings.timeLimit);
    json.field("turnLength", settings.turnLength);
    json.field("hints", settings.hints);
    json.field("grace", settings.grace);
    json.field("startOn", settings.startOn);
    json.field("privateLogs", settings.privateLogs);
    json.field("coach", settings.coach);
  });
}

void write(JsonWriter& json, const PuzzleChoice& puzzle) {
  std::visit(
      Overloaded{
          [&](NamedPuzzle name) { json.value(name); },
          [&](AtDistance distance) { json.object([&] { json.field("distance", distance.moves); }); },
          [&](const Board& board) { json.object([&] { json.field("board", board); }); },
          [&](const SlidesFromTarget& slides) { json.object([&] { json.field("slides", slides.tiles); }); },
      },
      puzzle);
}

void write(JsonWriter& json, const SettingsChange& change) {
  json.object([&] { writeNamedSettings(json, change); });
}

void writeNamedSettings(JsonWriter& json, const SettingsChange& change) {
  json.fieldIfAny("rules", change.rules);
  json.fieldIfAny("size", change.size);
  json.fieldIfAny("puzzle", change.puzzle);
  json.fieldIfAny("slides", change.slides);
  json.fieldIfAny("undo", change.undo);
  json.fieldIfAny("timeLimit", change.timeLimit);
  json.fieldIfAny("turnLength", change.turnLength);
  json.fieldIfAny("hints", change.hints);
  json.fieldIfAny("grace", change.grace);
  json.fieldIfAny("startOn", change.startOn);
  json.fieldIfAny("privateLogs", change.privateLogs);
  json.fieldIfAny("coach", change.coach);
}

Board readGivenBoard(const JsonValue& value) {
  if (!value.isString() && !value.isArray()) value.refuse(R"(text like "2 3 6/1 0 5/4 7 8", or an array)");
  const auto board = readBoard(value.isString() ? value.string() : spellingOfArray(value));
  if (!board) throw ReadError{refusalOf(board.error())};
  return *board;
}

PuzzleChoice readPuzzle(const JsonValue& value) {
  if (value.isString()) return value.choice<NamedPuzzle>();
  if (!value.isObject()) value.refuse(R"(a name like "shuffle", or an object like {"distance":12})");
  JsonObject fields = value.object();
  const auto distance = fields.find("distance");
  const auto board = fields.find("board");
  const auto slides = fields.find("slides");
  fields.refuseOthers("kind of puzzle");
  if (fields.names().size() != 1) {
    throw ReadError{
        {ErrorCode::badSettings, R"("puzzle" needs exactly one of "distance", "board" and "slides".)"}};
  }
  if (distance) return AtDistance{distance->smallInteger()};
  if (board) return readGivenBoard(board->refusedAs(ErrorCode::badBoard));
  return SlidesFromTarget{slides->tiles()};
}

std::optional<Seconds> readTimeLimit(const JsonValue& value) {
  if (value.isNull()) return std::nullopt;
  return readSeconds(value);
}

SettingsChange readSettingsChange(const JsonValue& value) {
  return readSettingsChange(value.refusedAs(ErrorCode::badSettings).object());
}

SettingsChange readSettingsChange(JsonObject fields) {
  SettingsChange change;
  if (const auto rules = fields.find("rules")) change.rules = rules->choice<RuleSet>();
  if (const auto size = fields.find("size")) change.size = readSize(*size);
  if (const auto puzzle = fields.find("puzzle")) change.puzzle = readPuzzle(*puzzle);
  if (const auto slides = fields.find("slides")) change.slides = slides->choice<SlideRule>();
  if (const auto undo = fields.find("undo")) change.undo = undo->choice<UndoRule>();
  if (const auto limit = fields.find("timeLimit")) change.timeLimit.emplace(readTimeLimit(*limit));
  if (const auto length = fields.find("turnLength")) {
    change.turnLength = static_cast<int>(length->integer(1, limits::turnLength));
  }
  if (const auto hints = fields.find("hints")) change.hints = hints->boolean();
  if (const auto grace = fields.find("grace")) change.grace = readSeconds(*grace);
  if (const auto startOn = fields.find("startOn")) change.startOn = startOn->choice<StartOn>();
  if (const auto privateLogs = fields.find("privateLogs")) change.privateLogs = privateLogs->boolean();
  if (const auto coach = fields.find("coach")) change.coach = coach->boolean();
  fields.refuseOthers("setting");
  return change;
}

Settings readSettings(const JsonValue& value) {
  JsonObject fields = value.object();
  return {.rules = fields["rules"].choice<RuleSet>(),
          .size = readSize(fields["size"]),
          .slides = fields["slides"].choice<SlideRule>(),
          .undo = fields["undo"].choice<UndoRule>(),
          .timeLimit = readTimeLimit(fields["timeLimit"]),
          .turnLength = fields["turnLength"].smallInteger(),
          .hints = fields["hints"].boolean(),
          .grace = readSeconds(fields["grace"]),
          .startOn = fields["startOn"].choice<StartOn>(),
          .privateLogs = fields["privateLogs"].boolean(),
          .coach = fields["coach"].boolean()};
}

}  // namespace tileturn::protocol
