#include "protocol/json/reader.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "common/base/text.hpp"
#include "protocol/limits.hpp"

namespace tileturn::protocol {
namespace {

Fact summaryOf(const nlohmann::json& json) {
  if (json.is_string()) return quote(json.get_ref<const std::string&>());
  if (json.is_array()) return phrase("refusal.found.array");
  return json.is_object() ? Fact(phrase("refusal.found.object")) : json.dump();
}

int nestingDepth(std::string_view text) {
  int depth = 0;
  int deepest = 0;
  bool inString = false;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char byte = text[index];
    if (byte == '"') inString = !inString;
    if (inString) {
      index += byte == '\\' ? 1 : 0;
    } else if (byte == '[' || byte == '{') {
      deepest = std::max(deepest, ++depth);
    } else if (byte == ']' || byte == '}') {
      --depth;
    }
  }
  return deepest;
}

}  // namespace

bool JsonValue::isNull() const {
  return json_->is_null();
}

bool JsonValue::isBoolean() const {
  return json_->is_boolean();
}

bool JsonValue::isString() const {
  return json_->is_string();
}

bool JsonValue::isArray() const {
  return json_->is_array();
}

bool JsonValue::isObject() const {
  return json_->is_object();
}

bool JsonValue::boolean() const {
  if (!isBoolean()) refuse("refusal.field.notBoolean");
  return json_->get<bool>();
}

std::int64_t JsonValue::integer(std::int64_t least, std::int64_t most) const {
  // As a double, a number too large for 64 bits stays out of range rather than wrapping into it.
  const auto within = [&](double number) {
    return number >= static_cast<double>(least) && number <= static_cast<double>(most);
  };
  if (!json_->is_number_integer() || !within(json_->get<double>())) {
    refuse("refusal.field.notInRange", {{"least", least}, {"most", most}});
  }
  return json_->get<std::int64_t>();
}

std::int64_t JsonValue::count() const {
  if (!json_->is_number_unsigned()) refuse("refusal.field.notCount");
  return integer(0, limits::exactInteger);
}

int JsonValue::smallInteger() const {
  if (!json_->is_number_integer()) refuse("refusal.field.notWhole");
  return static_cast<int>(integer(std::numeric_limits<int>::min(), std::numeric_limits<int>::max()));
}

const std::string& JsonValue::string() const {
  if (!isString()) refuse("refusal.field.notString");
  return json_->get_ref<const std::string&>();
}

std::vector<JsonValue> JsonValue::items() const {
  if (!isArray()) refuse("refusal.field.notArray");
  std::vector<JsonValue> items;
  items.reserve(json_->size());
  for (const auto& item : *json_) items.emplace_back(item, name_, code_);
  return items;
}

std::vector<std::pair<std::string_view, JsonValue>> JsonValue::entries() const {
  if (!isObject()) refuse("refusal.field.notObject");
  std::vector<std::pair<std::string_view, JsonValue>> entries;
  for (const auto& [key, value] : json_->get_ref<const nlohmann::json::object_t&>())
    entries.emplace_back(key, JsonValue(value, key, code_));
  return entries;
}

JsonObject JsonValue::object() const {
  if (!isObject()) refuse(name_.empty() ? "refusal.json.notObject" : "refusal.field.notObject");
  return {*json_, code_};
}

Tiles JsonValue::tiles() const {
  Tiles tiles;
  for (const JsonValue& item : items()) {
    if (!item.json_->is_number_integer()) item.refuse("refusal.field.notTiles");
    tiles.push_back(item.smallInteger());
  }
  return tiles;
}

Board JsonValue::board() const {
  const auto board = Board::fromTiles(tiles());
  if (!board) throw ReadError{refusalOf(board.error())};
  return *board;
}

void JsonValue::refuse(const char* key, Arguments arguments) const {
  if (!name_.empty()) arguments.push_back({"field", quote(name_)});
  arguments.push_back({"found", summaryOf(*json_)});
  throw ReadError{protocol::refuse(code_, key, std::move(arguments))};
}

void JsonValue::refuseChoice(const std::vector<std::string_view>& names) const {
  std::vector<std::string> quotedNames(names.size());
  std::transform(names.begin(), names.end(), quotedNames.begin(), quote);
  refuse("refusal.field.notChoice", {{"anyChoice", quotedNames}});
}

std::optional<JsonValue> JsonObject::find(std::string_view name) {
  asked_.push_back(name);
  for (const auto& [key, value] : json_->get_ref<const nlohmann::json::object_t&>()) {
    if (key == name) return JsonValue(value, key, code_);
  }
  return std::nullopt;
}

JsonValue JsonObject::operator[](std::string_view name) {
  if (const auto value = find(name)) return *value;
  throw ReadError{refuse(code_, "refusal.field.missing", {{"field", quote(name)}})};
}

void JsonObject::require(const OneOf& oneOf) const {
  const auto& fields = json_->get_ref<const nlohmann::json::object_t&>();
  const auto given = std::ranges::count_if(
      fields, [&](const auto& field) { return std::ranges::count(oneOf.names, field.first) > 0; });
  if (given == 0 || (given > 1 && oneOf.exclusive)) throw ReadError{refuse(code_, oneOf.complaint)};
}

void JsonObject::refuseOthers(const char* key) const {
  if (key == nullptr)
    key = code_ == ErrorCode::badSettings ? "refusal.field.unknownSetting" : "refusal.field.unknown";
  for (const auto& [name, value] : json_->get_ref<const nlohmann::json::object_t&>()) {
    if (std::find(asked_.begin(), asked_.end(), name) == asked_.end())
      throw ReadError{refuse(code_, key, {{"field", quote(name)}, {"known", asked_}})};
  }
}

nlohmann::json parseUntrusted(std::string_view text, ErrorCode code) {
  if (text.size() > limits::messageBytes)
    throw ReadError{refuse(code, "refusal.json.tooLong", {{"limit", limits::messageBytes}})};
  return parseJson(text, code, limits::jsonDepth);
}

nlohmann::json parseJson(std::string_view text, ErrorCode code, int deepest) {
  if (nestingDepth(text) > deepest)
    throw ReadError{refuse(code, "refusal.json.tooDeep", {{"limit", deepest}})};
  const auto invalidAt = [&](std::size_t byte) {
    return ReadError{byte > text.size() ? refuse(code, "refusal.json.cutShort")
                                        : refuse(code, "refusal.json.invalid", {{"byte", byte}})};
  };
  // nlohmann takes a NUL for the end of the input, and would ignore what follows it.
  if (const auto nul = text.find('\0'); nul != std::string_view::npos) throw invalidAt(nul + 1);
  try {
    return nlohmann::json::parse(text);
  } catch (const nlohmann::json::parse_error& error) {
    throw invalidAt(error.byte);
  } catch (const nlohmann::json::out_of_range&) {
    throw ReadError{refuse(code, "refusal.json.hugeNumber")};
  }
}

}  // namespace tileturn::protocol
