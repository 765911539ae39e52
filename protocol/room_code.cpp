#include "protocol/room_code.hpp"

namespace tileturn::protocol {

std::optional<RoomCode> RoomCode::parse(std::string_view text) {
  if (text.size() != length) return std::nullopt;
  std::string code(text);
  for (char& letter : code) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    if ((letter < 'A' || letter > 'Z') && (letter < '0' || letter > '9')) return std::nullopt;
  }
  return RoomCode(std::move(code));
}

}  // namespace tileturn::protocol
