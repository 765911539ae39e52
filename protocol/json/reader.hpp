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
  bool isBoolean() const;
  bool isString() const;
  bool isArray() const;
  bool isObject() const;

  bool boolean() const;
  std::int64_t integer(std::int64_t least, std::int64_t most) const;
  std::int64_t count() const;  // From 0.
  int smallInteger() const;
  const std::string& string() const;
  std::vector<JsonValue> items() const;
  std::vector<std::pair<std::string_view, JsonValue>> entries() const;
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

  // That message is given the `field`, and what was `found` in it.
  [[noreturn]] void refuse(const char* key, Arguments arguments = {}) const;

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
  JsonValue operator[](std::string_view name);

  void require(const OneOf& oneOf) const;

  // Refuses any field that was not asked for.
  void refuseOthers(const char* key = nullptr) const;

 private:
  static constexpr std::size_t typicalFields = 8;

  const nlohmann::json* json_;
  ErrorCode code_;
  std::vector<std::string_view> asked_;
};

// Its depth is checked before it is parsed, and so is the size of a client's text.
nlohmann::json parseJson(std::string_view text, ErrorCode code, int deepest = 32);
nlohmann::json parseUntrusted(std::string_view text, ErrorCode code);

}  // namespace tileturn::protocol
