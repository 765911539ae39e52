#include "common/notation/move_check.hpp"
#include "protocol/codec.hpp"
#include "protocol/review.hpp"
#include "server/net/sockets/frames.hpp"
#include "server/room/round/setup.hpp"
#include "tests/fuzz/target.hpp"

namespace tileturn::fuzz {
namespace {

std::string written(const protocol::ClientMessage& message) {
  return std::visit([](const auto& content) { return protocol::encode(content); }, message);
}

void judgeSettings(const protocol::SettingsChange& settings) {
  const auto setup = room::changeSetup({}, settings);
  if (!setup) return requireFitToShow(say(setup.error().message));
  if (const auto start = room::fixedStart(*setup)) require(start->isSolvable() && !start->isSolved());
}

}  // namespace

// What the server accepts it can write and read again; what it refuses gets a message that is safe to show.
void messages(std::string_view bytes) {
  using namespace protocol;
  if (const auto message = decodeClientMessage(bytes)) {
    const std::string text = written(*message);
    require(written(*decodeClientMessage(text)) == text);
  } else {
    requireFitToShow(say(message.error().refusal.message));
    require(static_cast<bool>(decodeServerMessage(encode(message.error()), {})));
  }
  const auto settings = decodeRoomRequest(bytes);
  settings ? judgeSettings(*settings) : requireFitToShow(say(settings.error().message));
  if (const auto workshop = decodeWorkshopRequest(bytes)) judgeSettings(workshop->settings);
  if (const auto check = decodeCheckRequest(bytes)) {
    if (const auto* tiles = std::get_if<Tiles>(&check->moves))
      requireFitToShow(say(checkMoves(check->board, *tiles).verdict));
  }

  if (const auto message = decodeServerMessage(bytes, {})) {
    if (const auto* welcome = std::get_if<Welcome>(&*message))
      require(static_cast<bool>(decodeServerMessage(encode(*welcome), {})));
  }
  if (const auto standing = decodeReview(bytes)) {
    if (const auto* review = std::get_if<Review>(&*standing))
      require(review->marks.size() == review->round.moves.size());
  }
  std::string frames(bytes);
  std::span<char> unread(frames);
  for (net::MessageReader reader; const auto message = reader.read(unread);)
    require(message->opcode != net::Opcode::text || isUtf8(message->payload));
  static_cast<void>(decodeCreatedRoom(bytes));
  static_cast<void>(decodeRoomInfo(bytes));
}

}  // namespace tileturn::fuzz
