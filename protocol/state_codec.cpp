#include "protocol/state_codec.hpp"

#include "protocol/settings_codec.hpp"

namespace tileturn::protocol {

static void write(JsonWriter& json, const Player& player) {
  json.object([&] {
    json.field("id", player.id);
    json.field("name", player.name);
    json.field("present", player.present);
    if (player.passedOver) json.field("passedOver", true);
    if (!player.device) json.field("device", false);
  });
}

static void write(JsonWriter& json, const Turn& turn) {
  json.object([&] {
    json.field("player", turn.player);
    json.field("left", turn.left);
    json.fieldIfAny("graceMs", turn.graceLeft);
  });
}

static void write(JsonWriter& json, const Suggestion& suggestion) {
  json.object([&] {
    json.field("player", suggestion.player);
    json.field("tile", suggestion.tile);
  });
}

static void write(JsonWriter& json, const ClockReading& clock) {
  json.object([&] {
    json.field("elapsedMs", clock.elapsed);
    json.field("limitMs", clock.limit);
    json.field("running", clock.running);
  });
}

static void write(JsonWriter& json, const Share& share) {
  json.object([&] {
    json.field("player", share.player);
    json.field("moves", share.moves);
    json.field("hints", share.hints);
  });
}

static void write(JsonWriter& json, const Bounds& bounds) {
  json.object([&] {
    json.field("atLeast", bounds.atLeast);
    json.field("atMost", bounds.atMost);
  });
}

static void write(JsonWriter& json, const RoundResult& result) {
  json.object([&] {
    json.field("moves", result.moves);
    json.field("netMoves", result.netMoves);
    json.field("hints", result.hints);
    json.field("elapsedMs", result.elapsed);
    json.field("shortest", result.shortest());
    json.field("bounds", result.bounds);
    json.field("shares", result.shares);
  });
}

namespace {

// Every field of the state but the clock, by its name on the wire.
template <typename Visitor>
void forEachField(Visitor visit) {
  visit("phase", &State::phase);
  visit("outcome", &State::outcome);
  visit("round", &State::round);
  visit("settings", &State::settings);
  visit("board", &State::board);
  visit("version", &State::version);
  visit("moves", &State::moves);
  visit("hints", &State::hints);
  visit("home", &State::home);
  visit("players", &State::players);
  visit("names", &State::names);
  visit("spectators", &State::spectators);
  visit("hostAway", &State::hostAway);
  visit("turn", &State::turn);
  visit("suggestions", &State::suggestions);
  visit("result", &State::result);
}

// Reads one value of any type in the state. As a class, its overloads can call each other in any order.
struct Reader {
  static void read(const JsonValue& value, bool& flag) { flag = value.boolean(); }
  static void read(const JsonValue& value, int& number) { number = value.smallInteger(); }
  static void read(const JsonValue& value, Version& version) { version = value.count(); }
  static void read(const JsonValue& value, Millis& time) { time = Millis(value.count()); }
  static void read(const JsonValue& value, std::string& text) { text = value.string(); }
  static void read(const JsonValue& value, Phase& phase) { phase = value.choice<Phase>(); }
  static void read(const JsonValue& value, Outcome& outcome) { outcome = value.choice<Outcome>(); }
  static void read(const JsonValue& value, Settings& settings) { settings = readSettings(value); }
  static void read(const JsonValue& value, Board& board) { board = value.board(); }

  template <typename Content>
  static void read(const JsonValue& value, std::optional<Content>& content) {
    content.reset();
    if (!value.isNull()) read(value, content.emplace());
  }

  template <typename Item>
  static void read(const JsonValue& value, std::vector<Item>& items) {
    items.clear();
    for (const JsonValue& item : value.items()) read(item, items.emplace_back());
  }

  template <typename Content>
  static void readIfThere(JsonObject& fields, std::string_view name, Content& content) {
    if (const auto value = fields.find(name)) read(*value, content);
  }

  static void read(const JsonValue& value, Names& names) {
    names.clear();
    JsonObject fields = value.object();
    for (const auto id : fields.names()) names.emplace(id, fields[id].string());
  }

  static void read(const JsonValue& value, Player& player) {
    JsonObject fields = value.object();
    player = {fields["id"].string(), fields["name"].string(), fields["present"].boolean()};
    readIfThere(fields, "passedOver", player.passedOver);
    readIfThere(fields, "device", player.device);
  }

  static void read(const JsonValue& value, Turn& turn) {
    JsonObject fields = value.object();
    read(fields["player"], turn.player);
    read(fields["left"], turn.left);
    readIfThere(fields, "graceMs", turn.graceLeft);
  }

  static void read(const JsonValue& value, Suggestion& suggestion) {
    JsonObject fields = value.object();
    suggestion = {fields["player"].string(), fields["tile"].smallInteger()};
  }

  static void read(const JsonValue& value, ClockReading& clock) {
    JsonObject fields = value.object();
    read(fields["elapsedMs"], clock.elapsed);
    read(fields["limitMs"], clock.limit);
    read(fields["running"], clock.running);
  }

  static void read(const JsonValue& value, Share& share) {
    JsonObject fields = value.object();
    share = {fields["player"].string(), fields["moves"].smallInteger(), fields["hints"].smallInteger()};
  }

  static void read(const JsonValue& value, Bounds& bounds) {
    JsonObject fields = value.object();
    bounds = {fields["atLeast"].smallInteger(), fields["atMost"].smallInteger()};
  }

  static void read(const JsonValue& value, RoundResult& result) {
    JsonObject fields = value.object();
    read(fields["moves"], result.moves);
    read(fields["netMoves"], result.netMoves);
    read(fields["hints"], result.hints);
    read(fields["elapsedMs"], result.elapsed);
    readIfThere(fields, "bounds", result.bounds);
    read(fields["shares"], result.shares);
  }
};

}  // namespace

void write(JsonWriter& json, const Names& names) {
  json.object([&] {
    for (const auto& [id, name] : names) json.field(id, name);
  });
}

void write(JsonWriter& json, const State& state) {
  json.object([&] {
    forEachField([&](std::string_view name, auto field) { json.field(name, state.*field); });
    json.field("clock", state.clock);
    json.key("walk");
    json.null();
  });
}

void writeChanges(JsonWriter& json, const State& before, const State& after, bool withClock) {
  json.object([&] {
    forEachField([&](std::string_view name, auto field) {
      if (after.*field != before.*field) json.field(name, after.*field);
    });
    if (withClock) json.field("clock", after.clock);
  });
}

void readState(JsonObject fields, State& state) {
  forEachField([&](std::string_view name, auto field) { Reader::readIfThere(fields, name, state.*field); });
  Reader::readIfThere(fields, "clock", state.clock);
}

}  // namespace tileturn::protocol
