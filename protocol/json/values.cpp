#include "protocol/json/values.hpp"

#include "common/base/text.hpp"
#include "common/notation/boards.hpp"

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

std::optional<Fact> readKnownFact(const JsonValue& value) {
  if (value.isString()) return value.string();
  if (value.isBoolean()) return value.boolean();
  if (value.isObject()) return readKnownPhrase(value.object());
  if (!value.isArray()) return value.integer(-limits::exactInteger, limits::exactInteger);
  Fact::List facts;
  for (const JsonValue& item : value.items()) {
    const auto fact = readKnownFact(item);
    if (!fact) return std::nullopt;
    facts.push_back(*fact);
  }
  return facts;
}

}  // namespace

std::string cleanName(std::string_view given) {
  std::string name(trim(printable(given)));
  if (isBlank(name)) throw ReadError{refuse(ErrorCode::badMessage, "refusal.name.empty")};
  const std::u32string characters = decodeUtf8(name);
  if (characters.size() > limits::nameCharacters) {
    throw ReadError{refuse(ErrorCode::badMessage, "refusal.name.tooLong",
                           {{"length", characters.size()}, {"limit", limits::nameCharacters}})};
  }
  return name;
}

std::optional<std::string> cleanTitle(std::string_view given) {
  std::string title(trim(printable(given)));
  if (const std::size_t length = decodeUtf8(title).size(); length > limits::titleCharacters) {
    throw ReadError{refuse(ErrorCode::badSettings, "refusal.settings.longTitle",
                           {{"length", length}, {"limit", limits::titleCharacters}})};
  }
  return isBlank(title) ? std::nullopt : std::optional(title);
}

Board readGivenBoard(const JsonValue& given) {
  const JsonValue value = given.refusedAs(ErrorCode::badBoard);
  if (!value.isString() && !value.isArray()) value.refuse("refusal.field.notBoard");
  const auto board = readBoard(value.isString() ? value.string() : spellingOfArray(value));
  if (!board) throw ReadError{refusalOf(board.error())};
  return *board;
}

PuzzleChoice readPuzzle(const JsonValue& value) {
  if (value.isString()) return value.choice<NamedPuzzle>();
  if (!value.isObject()) value.refuse("refusal.field.notPuzzle");
  JsonObject fields = value.object();
  const auto distance = fields.find("distance");
  const auto board = fields.find("board");
  const auto slides = fields.find("slides");
  fields.refuseOthers("refusal.field.unknownPuzzle");
  fields.require({{"distance", "board", "slides"}, true, "refusal.settings.onePuzzle"});
  if (distance) return AtDistance{distance->smallInteger()};
  if (board) return readGivenBoard(*board);
  return SlidesFromTarget{slides.value().tiles()};
}

std::optional<Phrase> readKnownPhrase(JsonObject fields) {
  const auto key = fields.find("key");
  if (!key || !isInCatalogue(key->string())) return std::nullopt;
  Arguments arguments;
  for (const auto& [name, value] : fields["args"].entries()) {
    const auto fact = readKnownFact(value);
    if (!fact) return std::nullopt;
    arguments.push_back({std::string(name), *fact});
  }
  return phrase(key->string(), std::move(arguments));
}

}  // namespace tileturn::protocol
