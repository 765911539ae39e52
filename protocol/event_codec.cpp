#include "protocol/event_codec.hpp"

namespace tileturn::protocol {
namespace {

void writeFields(JsonWriter& json, const MoveEvent& event) {
  json.field("type", "move");
  json.field("kind", event.kind);
  json.field("tile", event.move.tile);
  json.field("direction", event.move.direction);
  json.field("player", event.player);
  json.field("helper", event.helper);
  json.field("elapsedMs", event.elapsed);
  if (event.kind == MoveKind::hint) json.field("shortest", event.shortest);
  if (event.coach) json.field("coach", true);
  if (!event.suggestedBy.empty()) json.field("suggestedBy", event.suggestedBy);
}

void writeFields(JsonWriter& json, const NewPuzzleEvent& event) {
  json.field("type", "newPuzzle");
  json.field("round", event.round);
}

void writeFields(JsonWriter& json, const PhaseEvent& event) {
  json.field("type", event.type);
}

void writeFields(JsonWriter& json, const ExtendedEvent& event) {
  json.field("type", "extended");
  json.field("seconds", event.seconds);
}

void writeFields(JsonWriter& json, const EndedEvent& event) {
  json.field("type", "ended");
  json.field("outcome", event.outcome);
}

void writeFields(JsonWriter& json, const PlayerEvent& event) {
  json.field("type", event.type);
  json.field("player", event.player);
}

void writeFields(JsonWriter& json, const TurnEvent& event) {
  json.field("type", "turn");
  json.field("player", event.player);
  json.field("reason", event.reason);
}

void writeFields(JsonWriter& json, const SuggestedEvent& event) {
  json.field("type", "suggested");
  json.field("player", event.suggestion.player);
  json.field("tile", event.suggestion.tile);
}

MoveEvent readMoveEvent(JsonObject& fields) {
  MoveEvent event{.kind = fields["kind"].choice<MoveKind>(),
                  .move = {fields["tile"].smallInteger(), fields["direction"].choice<Direction>()},
                  .player = fields["player"].string(),
                  .elapsed = Millis(fields["elapsedMs"].count())};
  if (const auto helper = fields.findUnlessNull("helper")) event.helper = helper->string();
  if (const auto shortest = fields.find("shortest")) event.shortest = shortest->boolean();
  if (const auto coach = fields.find("coach")) event.coach = coach->boolean();
  if (const auto suggesters = fields.find("suggestedBy")) {
    for (const JsonValue& id : suggesters->items()) event.suggestedBy.push_back(id.string());
  }
  return event;
}

std::optional<Event> readEvent(JsonObject fields) {
  const std::string& type = fields["type"].string();
  if (type == "move") return readMoveEvent(fields);
  if (type == "newPuzzle") return NewPuzzleEvent{fields["round"].smallInteger()};
  if (type == "extended") return ExtendedEvent{Seconds(fields["seconds"].count())};
  if (type == "ended") return EndedEvent{fields["outcome"].choice<Outcome>()};
  if (type == "turn") {
    const auto reason = fromSpelling<TurnReason>(fields["reason"].string());
    return TurnEvent{fields["player"].string(), reason.value_or(TurnReason::moves)};
  }
  if (type == "suggested") return SuggestedEvent{{fields["player"].string(), fields["tile"].smallInteger()}};
  if (const auto phase = fromSpelling<PhaseEvent::Type>(type)) return PhaseEvent{*phase};
  if (const auto about = fromSpelling<PlayerEvent::Type>(type))
    return PlayerEvent{*about, fields["player"].string()};
  return std::nullopt;
}

}  // namespace

void write(JsonWriter& json, const MoveEvent& event) {
  json.object([&] { writeFields(json, event); });
}

void write(JsonWriter& json, const Event& event) {
  json.object([&] { std::visit([&](const auto& specific) { writeFields(json, specific); }, event); });
}

Events readEvents(const JsonValue& array) {
  Events events;
  for (const JsonValue& item : array.items()) {
    if (auto event = readEvent(item.object())) events.push_back(std::move(*event));
  }
  return events;
}

}  // namespace tileturn::protocol
