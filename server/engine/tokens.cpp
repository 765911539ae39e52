#include "server/engine/tokens.hpp"

#include <array>
#include <openssl/crypto.h>
#include <openssl/hmac.h>
#include <openssl/sha.h>

namespace tileturn::engine {
namespace {

constexpr std::size_t secretBytes = 16;
constexpr std::size_t signatureDigits = 16;
constexpr std::size_t spectatorIdDigits = 12;

using Digest = std::array<unsigned char, SHA256_DIGEST_LENGTH>;

template <typename Bytes>
std::string hex(const Bytes& bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const unsigned char byte : bytes) text.append({digits[byte >> 4], digits[byte & 0xF]});
  return text;
}

const unsigned char* bytesOf(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

bool equalInConstantTime(std::string_view one, std::string_view other) {
  return one.size() == other.size() && CRYPTO_memcmp(one.data(), other.data(), one.size()) == 0;
}

// A member's token is a secret signed by the room, so that a spectator's is recognised without being stored.
std::string signedToken(std::string_view secret, const room::Secrets& secrets) {
  const std::string& key = secrets.hostTokenHash;
  Digest signature{};
  HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), bytesOf(secret), secret.size(),
       signature.data(), nullptr);
  return std::string(secret) + hex(signature).substr(0, signatureDigits);
}

std::string secretFor(const protocol::Join& join, Entropy& entropy) {
  if (!join.token && !join.joinKey) return hex(entropy.bytes(secretBytes));
  return (join.token ? *join.token : hashToken(*join.joinKey)).substr(0, 2 * secretBytes);
}

}  // namespace

room::TokenHash hashToken(std::string_view token) {
  Digest digest{};
  SHA256(bytesOf(token), token.size(), digest.data());
  return hex(digest);
}

std::string newHostToken(Entropy& entropy) {
  return hex(entropy.bytes(secretBytes));
}

RoomCode newRoomCode(Entropy& entropy) {
  constexpr std::size_t letters = RoomCode::alphabet.size();
  std::string code;
  while (code.size() < RoomCode::length) {
    // The last few byte values would favour the first letters.
    const auto byte = static_cast<unsigned char>(entropy.bytes(1).front());
    if (byte < 256 / letters * letters) code += RoomCode::alphabet[byte % letters];
  }
  return *RoomCode::parse(code);
}

Result<Identity, Refusal> identify(const room::Room& room, const protocol::Join& join, Entropy& entropy) {
  const room::Secrets& secrets = room.secrets;
  if (join.hostToken && !equalInConstantTime(hashToken(*join.hostToken), secrets.hostTokenHash)) {
    return Refusal{ErrorCode::badToken, "That host token is not this room's."};
  }
  const std::string token = signedToken(secretFor(join, entropy), secrets);
  if (join.token && !equalInConstantTime(*join.token, token)) {
    return Refusal{ErrorCode::badToken, "That token is not one of this room's. Join again with a name."};
  }

  room::Actor actor{.tokenHash = hashToken(token), .isHost = join.hostToken.has_value()};
  if (const auto member = secrets.members.find(actor.tokenHash); member != secrets.members.end()) {
    actor.id = member->second;
  } else if (!join.token && join.role == protocol::Role::player) {
    actor.id = room::nextPlayerId(room.table);
  } else {
    actor.id = "s" + actor.tokenHash.substr(0, spectatorIdDigits);
  }
  return Identity{std::move(actor), token};
}

}  // namespace tileturn::engine
