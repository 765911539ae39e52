#pragma once

#include "protocol/json_reader.hpp"
#include "protocol/json_writer.hpp"
#include "protocol/settings.hpp"

// Settings and boards travel both ways, so both halves of the codec use these.
namespace tileturn::protocol {

void write(JsonWriter& json, const Board& board);
void write(JsonWriter& json, const Settings& settings);
void write(JsonWriter& json, const PuzzleChoice& puzzle);
void write(JsonWriter& json, const SettingsChange& change);
void writeNamedSettings(JsonWriter& json, const SettingsChange& change);  // Into an open object.

// Strict: a client's request.
Board readGivenBoard(const JsonValue& value);
PuzzleChoice readPuzzle(const JsonValue& value);
SettingsChange readSettingsChange(const JsonValue& value);
SettingsChange readSettingsChange(JsonObject fields);  // Those not yet asked for.
std::optional<Seconds> readTimeLimit(const JsonValue& value);

// Ignores unknown settings: a server's state.
Settings readSettings(const JsonValue& value);

}  // namespace tileturn::protocol
