#include "server/store/record_codec.hpp"

#include <nlohmann/json.hpp>

#include "protocol/settings_codec.hpp"
#include "server/store/stored_form.hpp"

namespace tileturn::store {
namespace {

using protocol::JsonObject;
using protocol::JsonValue;

class FormWriter {
 public:
  FormWriter& type(std::string_view name) {
    json_.field("type", name);
    return *this;
  }

  template <typename Value>
  FormWriter& operator()(std::string_view name, Value& value) {
    json_.key(name);
    write(value);
    return *this;
  }

  template <typename Value>
  FormWriter& operator()(std::string_view name, std::optional<Value>& value) {
    return value ? (*this)(name, *value) : *this;
  }

  void flag(std::string_view name, bool value) {
    if (value) json_.field(name, true);
  }

  template <typename Value>
  void write(Value& value) {
    if constexpr (requires { describe(*this, value); }) {
      json_.object([&] { describe(*this, value); });
    } else {
      json_.value(value);
    }
  }

  void write(room::Instant& instant) { json_.value(instant.time_since_epoch()); }

  void write(room::Events& events) {
    json_.array([&] {
      for (room::Event& event : events) std::visit([&](auto& specific) { write(specific); }, event);
    });
  }

  std::string take() { return json_.take(); }

 private:
  protocol::JsonWriter json_;
};

// Learns an event's stored name from its description.
struct TypeFinder {
  TypeFinder& type(std::string_view found) {
    name = found;
    return *this;
  }
  TypeFinder& operator()(std::string_view /*name*/, const auto& /*value*/) { return *this; }
  void flag(std::string_view /*name*/, bool /*value*/) {}

  std::string_view name;
};

class FormReader {
 public:
  explicit FormReader(JsonObject fields) : fields_(std::move(fields)) {}

  FormReader& type(std::string_view /*name*/) { return *this; }

  template <typename Value>
  FormReader& operator()(std::string_view name, Value& value) {
    read(fields_[name], value);
    return *this;
  }

  template <typename Value>
  FormReader& operator()(std::string_view name, std::optional<Value>& value) {
    if (const auto json = fields_.find(name)) read(*json, value.emplace());
    return *this;
  }

  void flag(std::string_view name, bool& value) {
    if (const auto json = fields_.find(name)) value = json->boolean();
  }

  template <typename Value>
  static void read(const JsonValue& json, Value& value) {
    if constexpr (std::is_enum_v<Value>) {
      value = json.choice<Value>();
    } else {
      FormReader reader(json.object());
      describe(reader, value);
    }
  }

 private:
  static void read(const JsonValue& json, bool& flag) { flag = json.boolean(); }
  static void read(const JsonValue& json, int& number) { number = json.smallInteger(); }
  static void read(const JsonValue& json, std::int64_t& number) { number = json.count(); }
  static void read(const JsonValue& json, std::string& text) { text = json.string(); }
  static void read(const JsonValue& json, Phrase& text) { text = json.string(); }
  static void read(const JsonValue& json, protocol::Seconds& time) { time = protocol::Seconds(json.count()); }
  static void read(const JsonValue& json, room::Millis& time) { time = room::Millis(json.count()); }
  static void read(const JsonValue& json, std::vector<std::string>& texts) {
    for (const JsonValue& item : json.items()) texts.push_back(item.string());
  }
  static void read(const JsonValue& json, room::Instant& at) {
    at = room::Instant(room::Millis(json.count()));
  }
  static void read(const JsonValue& json, Tiles& tiles) { tiles = json.tiles(); }
  static void read(const JsonValue& json, Board& board) { board = json.board(); }
  static void read(const JsonValue& json, protocol::PuzzleChoice& choice) {
    choice = protocol::readPuzzle(json);
  }

  static void read(const JsonValue& json, room::Events& events) {
    for (const JsonValue& item : json.items()) events.push_back(readEvent(item, item.object()["type"]));
  }

  template <std::size_t index = 0>
  static room::Event readEvent(const JsonValue& json, const JsonValue& type) {
    if constexpr (index == std::variant_size_v<room::Event>) {
      type.refuse("a known kind of event");
    } else {
      std::variant_alternative_t<index, room::Event> event;
      TypeFinder finder;
      describe(finder, event);
      if (finder.name != type.string()) return readEvent<index + 1>(json, type);
      read(json, event);
      return event;
    }
  }

  JsonObject fields_;
};

}  // namespace

std::string encodeRecord(room::Record& record) {
  FormWriter writer;
  writer.write(record);
  return writer.take();
}

Result<room::Record, std::string> decodeRecord(std::string_view text) {
  try {
    const auto json = protocol::parseJson(text, protocol::ErrorCode::unavailable);
    room::Record record;
    FormReader::read(JsonValue(json, "", protocol::ErrorCode::unavailable), record);
    return record;
  } catch (const protocol::ReadError& error) {
    return say(error.refusal.message);
  }
}

}  // namespace tileturn::store
