#include <unordered_map>

#include "protocol/choices.hpp"
#include "protocol/codec.hpp"
#include "protocol/json/form_writer.hpp"

namespace tileturn::protocol {

template <typename Message>
std::string encode(const Message& message) {
  FormWriter<Wire> writer;
  writer.write(message);
  return writer.json.take();
}

template std::string encode(const Join&);
template std::string encode(const Welcome&);
template std::string encode(const Update&);
template std::string encode(const Event&);
template std::string encode(const Reply&);
template std::string encode(const Signal&);
template std::string encode(const Error&);
template std::string encode(const Overview&);
template std::string encode(const SettingsChange&);
template std::string encode(const WorkshopRequest&);
template std::string encode(const Choices&);
template std::string encode(const CreatedRoom&);
template std::string encode(const RoomInfo&);
template std::string encode(const ServerAddress&);
template std::string encode(const PeopleResults&);
template std::string encode(const RoomLog&);
template std::string encode(const AnswerKey&);
template std::string encode(const MoveCheck&);
template std::string encode(const Review&);
template std::string encode(const ReviewProgress&);
template std::string encode(const ReviewAnswer&);
template std::string encode(const HttpError&);

std::string encode(const Command& command) {
  FormWriter<Wire> writer;
  const auto writeAction = [&](const auto& action) {
    writer.writeType(action);
    writer.writeField("id", command.id);
    writer.writeFields(action);
  };
  writer.json.object([&] {
    std::visit(writeAction, command.action);
    if (command.table) writer.writeField("table", command.table);
  });
  return writer.json.take();
}

std::string encode(const Update& update, const State& before) {
  FormWriter<Wire> writer{.before = &before, .withClock = update.hasClock};
  writer.write(update);
  return writer.json.take();
}

std::string withCan(std::string_view update, const CommandSet& can) {
  // The turn passes on every third move, but only so many sets ever occur.
  thread_local std::unordered_map<std::uint64_t, std::string> endings;
  std::string& ending = endings[can.bits()];
  if (ending.empty()) ending = R"(,"can":)" + encode(can) + "}";
  update.remove_suffix(1);
  std::string text;
  text.reserve(update.size() + ending.size());
  text.append(update).append(ending);
  return text;
}

// No name can look like this, since its quotes are escaped.
std::string withWorkshopCode(std::string update, std::string_view code) {
  constexpr std::string_view before = R"("workshop":{"code":")";
  return update.replace(update.find(before) + before.size(), code.size(), code);
}

std::string encodeUpToEndOfLog(const Welcome& welcome) {
  std::string text = encode(welcome);
  text.resize(text.size() - afterWelcomesLog.size());
  return text;
}

}  // namespace tileturn::protocol
