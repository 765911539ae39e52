#include "protocol/settings_codec.hpp"
#include "protocol/state_codec.hpp"

namespace tileturn::protocol {
namespace {

// Reads one value of any type in the state. As a class, its overloads can call each other in any order.
struct Reader {
  static void read(const JsonValue& value, bool& flag) { flag = value.boolean(); }
  static void read(const JsonValue& value, int& number) { number = value.smallInteger(); }
  static void read(const JsonValue& value, Version& version) { version = value.count(); }
  static void read(const JsonValue& value, Millis& time) { time = Millis(value.count()); }
  static void read(const JsonValue& value, std::string& text) { text = value.string(); }
  static void read(const JsonValue& value, Phrase& text) { text = value.string(); }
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

  static void read(const JsonValue& value, WalkThrough& walk) {
    JsonObject fields = value.object();
    walk.route = fields["route"].choice<WalkRoute>();
    read(fields["start"], walk.start);
    read(fields["tiles"], walk.tiles);
    walk.step = static_cast<int>(fields["step"].integer(0, walk.length()));
    read(fields["board"], walk.board);
    read(fields["playing"], walk.playing);
    read(fields["shortest"], walk.shortest);
  }

  static void read(const JsonValue& value, Advice& advice) {
    JsonObject fields = value.object();
    read(fields["goal"], advice.goal);
    read(fields["step"], advice.step);
    read(fields["tiles"], advice.tiles);
    read(fields["squares"], advice.squares);
    read(fields["finished"], advice.finished);
    if (const auto next = fields.findUnlessNull("next")) advice.next = readMove(*next);
  }

  static void read(const JsonValue& value, WorkshopPlace& place) {
    JsonObject fields = value.object();
    read(fields["code"], place.code);
    read(fields["tables"], place.tables);
    read(fields["table"], place.table);
    read(fields["shown"], place.shown);
  }

  static void read(const JsonValue& value, TableSummary& summary) {
    JsonObject fields = value.object();
    read(fields["table"], summary.table);
    read(fields["round"], summary.round);
    read(fields["phase"], summary.phase);
    read(fields["outcome"], summary.outcome);
    read(fields["players"], summary.players);
    read(fields["solved"], summary.solved);
    if (fields.find("board")) {
      TableProgress& progress = summary.progress.emplace();
      read(fields["board"], progress.board);
      read(fields["mover"], progress.mover);
      read(fields["moves"], progress.moves);
      read(fields["hints"], progress.hints);
      read(fields["home"], progress.home);
      read(fields["clock"], progress.clock);
      read(fields["distance"], progress.distance);
      read(fields["ownPuzzle"], progress.ownPuzzle);
    }
    if (const auto code = fields.find("code")) {
      summary.care = TableCare{code->string(), fields["help"].boolean(), Millis(fields["idleMs"].count())};
    }
  }
};

}  // namespace

void readState(JsonObject fields, State& state) {
  forEachStateField(
      [&](std::string_view name, auto field) { Reader::readIfThere(fields, name, state.*field); });
  Reader::readIfThere(fields, "clock", state.clock);
}

Move readMove(const JsonValue& value) {
  JsonObject fields = value.object();
  return {fields["tile"].smallInteger(), fields["direction"].choice<Direction>()};
}

Bounds readBounds(const JsonValue& value) {
  Bounds bounds;
  Reader::read(value, bounds);
  return bounds;
}

RoundResult readResult(const JsonValue& value) {
  RoundResult result;
  Reader::read(value, result);
  return result;
}

Names readNames(const JsonValue& value) {
  Names names;
  Reader::read(value, names);
  return names;
}

std::optional<WorkshopPlace> readWorkshopPlace(const JsonValue& value) {
  std::optional<WorkshopPlace> place;
  Reader::read(value, place);
  return place;
}

Overview readOverview(const JsonValue& tables) {
  Overview overview;
  Reader::read(tables, overview.tables);
  return overview;
}

}  // namespace tileturn::protocol
