#pragma once

#include <nlohmann/json.hpp>

#include "common/base/result.hpp"
#include "protocol/json_reader.hpp"

namespace tileturn::protocol {

inline Refusal readRefusal(JsonObject fields) {
  return {fromSpelling<ErrorCode>(fields["code"].string()).value_or(ErrorCode::unknown),
          fields["message"].string()};
}

// What `read` makes of an object that the server sent, or the server's own refusal if it is an HTTP error.
template <typename Message, typename Reader>
Result<Message, Refusal> decodeAnswer(std::string_view text, Reader read) {
  try {
    const auto json = parseJson(text, ErrorCode::badMessage);
    JsonObject fields = JsonValue(json, "", ErrorCode::badMessage).object();
    if (const auto error = fields.find("error")) return readRefusal(error->object());
    return read(fields);
  } catch (const ReadError& error) {
    return Refusal{ErrorCode::badMessage,
                   "The server's answer is not Tileturn's. " + say(error.refusal.message)};
  }
}

}  // namespace tileturn::protocol
