#include "server/store/record_codec.hpp"

#include <nlohmann/json.hpp>

#include "protocol/json/form_reader.hpp"
#include "protocol/json/form_writer.hpp"
#include "server/store/stored_form.hpp"

namespace tileturn::store {

std::string encodeRecord(const room::Record& record) {
  protocol::FormWriter<Stored> writer;
  writer.write(record);
  return writer.json.take();
}

Result<room::Record, std::string> decodeRecord(std::string_view text) {
  try {
    const auto json = protocol::parseJson(text, protocol::ErrorCode::unavailable);
    room::Record record;
    protocol::FormReader<Stored>::read({json, "", protocol::ErrorCode::unavailable}, record);
    return record;
  } catch (const protocol::ReadError& error) {
    return say(error.refusal.message);
  }
}

}  // namespace tileturn::store
