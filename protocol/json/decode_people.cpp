#include <nlohmann/json.hpp>

#include "protocol/json/form_reader.hpp"
#include "protocol/people_codec.hpp"

namespace tileturn::protocol {

Result<PeopleResults, Refusal> decodePeople(std::string_view body) try {
  const auto json = parseJson(body, ErrorCode::badMessage);
  JsonObject fields = JsonValue(json, "", ErrorCode::badMessage).object();
  if (fields.find("error")) {
    HttpError error;
    FormReader<Wire>::readFields(fields, error);
    return error.refusal;
  }
  PeopleResults results;
  FormReader<Wire>::readFields(fields, results);
  return results;
} catch (const ReadError& error) {
  return refuse(ErrorCode::badMessage, "refusal.answer.foreign", {{"reason", error.refusal.message}});
}

}  // namespace tileturn::protocol
