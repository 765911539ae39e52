#include <nlohmann/json.hpp>

#include "protocol/codec.hpp"
#include "protocol/json/form_reader.hpp"

// What a client reads.
namespace tileturn::protocol {
namespace {

using AnswerReader = FormReader<Wire>;

template <typename Message>
Message readAs(JsonObject& fields) {
  Message message;
  AnswerReader::readFields(fields, message);
  return message;
}

// What `read` makes of an object that the server sent, or the server's own refusal if it is an HTTP error.
template <typename Message>
Result<Message, Refusal> decodeAnswer(std::string_view text, auto read) {
  try {
    const auto json = parseJson(text, ErrorCode::badMessage);
    JsonObject fields = JsonValue(json, "", ErrorCode::badMessage).object();
    if (fields.find("error")) return readAs<HttpError>(fields).refusal;
    return Message(read(fields));
  } catch (const ReadError& error) {
    return refuse(ErrorCode::badMessage, "refusal.answer.foreign", {{"reason", error.refusal.message}});
  }
}

// Whoever shows a walk-through or a review indexes its lists by these numbers.
void requireToFit(bool fits, std::string_view field) {
  if (!fits) throw ReadError{refuse(ErrorCode::badMessage, "refusal.answer.misfit", {{"field", field}})};
}

void requireToFit(const State& state) {
  requireToFit(!state.walk || (state.walk->step >= 0 && state.walk->step <= state.walk->length()), "step");
  for (const Suggestion& plan : state.suggestions) requireToFit(!plan.tiles.empty(), "tiles");
}

Review readReview(JsonObject& fields) {
  auto review = readAs<Review>(fields);
  AnswerReader::read(fields["result"], review.round.result);
  Board board = review.round.start;
  for (const MoveEvent& event : review.round.moves)
    requireToFit(board.slide(event.move.tile).has_value(), "moves");
  const auto moves = std::ssize(review.round.moves);
  const auto isMove = [&](int number) { return number >= 1 && number <= moves; };
  const auto& detour = review.longestDetour;
  requireToFit(review.round.outcome.has_value(), "outcome");
  requireToFit(std::ssize(review.distances) == moves + 1, "distances");
  requireToFit(std::ssize(review.marks) == moves, "marks");
  requireToFit(!review.firstWrongTurn || isMove(*review.firstWrongTurn), "firstWrongTurn");
  requireToFit(!detour || (isMove(detour->from) && isMove(detour->to)), "longestDetour");
  for (const Milestone& milestone : review.milestones)
    requireToFit(milestone.after >= 0 && milestone.after <= milestone.to && milestone.to <= moves,
                 "milestones");
  return review;
}

}  // namespace

Result<ServerMessage, Refusal> decodeServerMessage(std::string_view text, const State& before) {
  return decodeAnswer<ServerMessage>(text, [&](JsonObject& fields) {
    ServerMessage decoded = UnknownMessage{};
    AnswerReader::withAlternativeNamed<ServerMessage>(
        fields["type"].string(), [&]<typename Message>(Message message) {
          if constexpr (std::same_as<Message, Update>) {
            message.state = before;
            message.hasClock = fields["state"].object().find("clock").has_value();
          }
          AnswerReader::readFields(fields, message);
          if constexpr (requires { message.state; }) requireToFit(message.state);
          if constexpr (std::same_as<Message, Reply>) {
            if (message.key) message.preview.reset();  // Both have a "start".
          }
          decoded = std::move(message);
        });
    return decoded;
  });
}

bool isServersRefusal(std::string_view body) {
  return decodeAnswer<HttpError>(body, readAs<HttpError>).error().code != ErrorCode::badMessage;
}

Result<CreatedRoom, Refusal> decodeCreatedRoom(std::string_view body) {
  return decodeAnswer<CreatedRoom>(body, readAs<CreatedRoom>);
}

Result<RoomInfo, Refusal> decodeRoomInfo(std::string_view body) {
  return decodeAnswer<RoomInfo>(body, readAs<RoomInfo>);
}

Result<PeopleResults, Refusal> decodePeople(std::string_view body) {
  return decodeAnswer<PeopleResults>(body, readAs<PeopleResults>);
}

Result<ReviewReply, Refusal> decodeReview(std::string_view body) {
  return decodeAnswer<ReviewReply>(body, [](JsonObject& fields) -> ReviewReply {
    if (fields.find("text")) return readAs<ReviewAnswer>(fields);
    if (fields.find("total")) return readAs<ReviewProgress>(fields);
    return readReview(fields);
  });
}

}  // namespace tileturn::protocol
