#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/spelling.hpp"
#include "protocol/errors.hpp"

// Reads JSON without nlohmann's conversions, which turn 5.9 into 5 and true into 1. Everything here throws
// ReadError; the codec catches it at its edge and hands on a value.
namespace tileturn::protocol {

struct ReadError {
  Refusal refusal;
};

class JsonObject;

// A value, with the name to blame and the code to refuse it with.
class JsonValue {
 public:
  JsonValue(const nlohmann::json& json, std::string_view name, ErrorCode code)
      : json_(&json), name_(name), code_(code) {}

  bool isNull() const;
  bool isString() const;
  bool isArray() const;
  bool isObject() const;

  bool boolean() const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  std::int64_t count() const;  // From 0.
  int smallInteger() const;
  const std::string& string() const;
  std::vector<JsonValue> items() const;
  JsonObject object() const;
  Tiles tiles() const;
  Board board() const;

  template <typename Enum>
  Enum choice() const {
    if (const auto chosen = isString() ? fromSpelling<Enum>(string()) : std::nullopt) return *chosen;
    constexpr auto names = spellings(Enum{});
    refuseChoice({names.begin(), names.end()});
  }

  JsonValue refusedAs(ErrorCode code) const { return {*json_, name_, code}; }

  // Throws `"name" must be EXPECTED, not VALUE.`
  [[noreturn]] void refuse(std::string_view expected) const;

 private:
  [[noreturn]] void refuseChoice(const std::vector<std::string_view>& names) const;

  const nlohmann::json* json_;
  std::string_view name_;
  ErrorCode code_;
};

class JsonObject {
 public:
  JsonObject(const nlohmann::json& json, ErrorCode code) : json_(&json), code_(code) {
    asked_.reserve(typicalFields);
  }

  std::optional<JsonValue> find(std::string_view name);
  std::optional<JsonValue> findUnlessNull(std::string_view name);
  JsonValue operator[](std::string_view name);
  std::vector<std::string_view> names() const;

  // Refuses any field that was not asked for. `noun` is "field" or "setting".
  void refuseOthers(std::string_view noun) const;

 private:
  static constexpr std::size_t typicalFields = 8;

  const nlohmann::json* json_;
  ErrorCode code_;
  std::vector<std::string_view> asked_;
};

// A client's text: its size and depth are checked before it is parsed.
nlohmann::json parseUntrusted(std::string_view text, ErrorCode code);
nlohmann::json parseJson(std::string_view text, ErrorCode code);

}  // namespace tileturn::protocol
