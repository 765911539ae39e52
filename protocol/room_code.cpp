#include "protocol/room_code.hpp"

#include <algorithm>

#include "common/base/spelling.hpp"

namespace tileturn::protocol {

std::optional<RoomCode> RoomCode::parse(std::string_view text) {
  if (text.size() != length) return std::nullopt;
  std::string code(text);
  for (char& letter : code) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    if ((letter < 'A' || letter > 'Z') && (letter < '0' || letter > '9')) return std::nullopt;
  }
  return RoomCode(code);
}

bool RoomCode::isRude() const {
  // With their vowels left out or written as digits, and the initials and numbers of hate.
  constexpr auto rude = spelled(
      "BTCH", "CCK", "CHNK", "CNT", "CR4P", "CRP", "D4MN", "DCK", "DMN", "F4G", "F4P", "FCK", "FDP", "FGG",
      "FGT", "FKK", "FKN", "FKR", "FQN", "FVCK", "FVK", "GTF", "HDP", "HH8", "J3W", "JZZ", "KKK", "KNT",
      "MFR", "MRD", "N3GR", "N4Z", "NGG", "NGR", "NMB", "NTM", "P3D", "PQP", "PRN", "PTN", "R4P", "RTRD",
      "T4RD", "TMD", "TRNN", "TW4T", "TWT", "VTF", "W4NK", "WHR", "WNK", "WTF", "WTH", "XXX", "666", "88H");
  return std::ranges::any_of(
      rude, [this](std::string_view word) { return text().find(word) != std::string::npos; });
}

}  // namespace tileturn::protocol
