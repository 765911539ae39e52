#include "server/store/checkpoint.hpp"

#include <nlohmann/json.hpp>

#include "protocol/json/form_reader.hpp"
#include "protocol/json/form_writer.hpp"
#include "server/store/checkpoint_form.hpp"

namespace tileturn::store {

std::optional<std::string> encodeCheckpoint(const room::History& history) {
  protocol::FormWriter<CheckpointForm> writer;
  writer.write(history);
  std::string text = std::string(rulesDigest()) + writer.json.take();
  const auto readBack = decodeCheckpoint(text);
  if (!readBack || readBack->room != history.room) return std::nullopt;
  return text;
}

std::optional<room::History> decodeCheckpoint(std::string_view text) try {
  if (!text.starts_with(rulesDigest())) return std::nullopt;
  const auto json = protocol::parseJson(text.substr(rulesDigest().size()), protocol::ErrorCode::unavailable);
  room::History history;
  protocol::FormReader<CheckpointForm>::read({json, "", protocol::ErrorCode::unavailable}, history);
  return history;
} catch (const protocol::ReadError&) {
  return std::nullopt;
}

}  // namespace tileturn::store
