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
std::string signedToken(std::string_view secret, const RoomCode& code, const room::Secrets& secrets) {
  // A workshop's tables share their host token.
  const std::string key = secrets.hostTokenHash + code.text();
  Digest signature{};
  HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), bytesOf(secret), secret.size(),
       signature.data(), nullptr);
  return std::string(secret) + hex(signature).substr(0, signatureDigits);
}

std::string secretIn(std::string_view token) {
  return std::string(token.substr(0, 2 * secretBytes));
}

bool isHostToken(const room::Secrets& secrets, std::string_view token) {
  return equalInConstantTime(hashToken(token), secrets.hostTokenHash);
}

// One from a seat link or from another table is not signed here, but is stored.
bool isMemberToken(const RoomCode& code, const room::Secrets& secrets, std::string_view token) {
  return secrets.members.contains(hashToken(token)) ||
         equalInConstantTime(token, signedToken(secretIn(token), code, secrets));
}

}  // namespace

room::TokenHash hashToken(std::string_view token) {
  Digest digest{};
  SHA256(bytesOf(token), token.size(), digest.data());
  return hex(digest);
}

bool isSameSecret(std::string_view one, std::string_view other) {
  return equalInConstantTime(hashToken(one), hashToken(other));
}

room::Token newToken(Entropy& entropy) {
  const std::string text = hex(entropy.bytes(secretBytes));
  return {text, hashToken(text)};
}

RoomCode newRoomCode(Entropy& entropy, std::string_view family) {
  constexpr std::size_t letters = RoomCode::alphabet.size();
  std::string code(family);
  while (code.size() < RoomCode::length) {
    // The last few byte values would favour the first letters.
    const auto byte = static_cast<unsigned char>(entropy.bytes(1).front());
    if (byte < 256 / letters * letters) code += RoomCode::alphabet[byte % letters];
  }
  return *RoomCode::parse(code);
}

Access accessOf(const RoomCode& code, const room::Secrets& secrets, std::string_view token) {
  if (isHostToken(secrets, token)) return Access::host;
  return isMemberToken(code, secrets, token) ? Access::member : Access::none;
}

Result<Identity, Refusal> identify(const RoomCode& code, const room::Room& room, const protocol::Join& join,
                                   Entropy& entropy) {
  const room::Secrets& secrets = room.secrets;
  if (join.hostToken && !isHostToken(secrets, *join.hostToken)) {
    return Refusal{ErrorCode::badToken, "That host token is not this room's."};
  }
  if (join.token && !isMemberToken(code, secrets, *join.token)) {
    return Refusal{ErrorCode::badToken, "That token is not one of this room's. Join again with a name."};
  }
  const auto freshSecret = [&] {
    return join.joinKey ? secretIn(hashToken(*join.joinKey)) : hex(entropy.bytes(secretBytes));
  };
  const std::string token = join.token ? *join.token : signedToken(freshSecret(), code, secrets);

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
