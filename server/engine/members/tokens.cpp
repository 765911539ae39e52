#include "server/engine/members/tokens.hpp"

#include <algorithm>
#include <array>
#include <openssl/crypto.h>
#include <openssl/hmac.h>
#include <openssl/sha.h>

namespace tileturn::engine {
namespace {

constexpr std::size_t secretBytes = 16;
constexpr std::size_t signatureDigits = 16;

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

constexpr std::string_view ofHostLinks = "host";

// A workshop's tables share their host token, so `scope` is a code wherever they must be kept apart.
Digest signatureOf(std::string_view text, std::string_view scope, const room::Secrets& secrets) {
  const std::string key = secrets.hostTokenHash.text() + std::string(scope);
  Digest signature{};
  HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), bytesOf(text), text.size(), signature.data(),
       nullptr);
  return signature;
}

// A member's token is a secret signed by the room, so that a spectator's is recognised without being stored.
std::string signedToken(std::string_view secret, std::string_view scope, const room::Secrets& secrets) {
  return std::string(secret) + hex(signatureOf(secret, scope, secrets)).substr(0, signatureDigits);
}

std::string secretIn(std::string_view token) {
  return std::string(token.substr(0, 2 * secretBytes));
}

bool isSigned(std::string_view token, std::string_view scope, const room::Secrets& secrets) {
  return equalInConstantTime(token, signedToken(secretIn(token), scope, secrets));
}

}  // namespace

room::TokenHash hashToken(std::string_view token) {
  Digest digest{};
  SHA256(bytesOf(token), token.size(), digest.data());
  return room::TokenHash(hex(digest));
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
  const RoomCode drawn = RoomCode::parse(code).value();
  return drawn.isRude() ? newRoomCode(entropy, family) : drawn;
}

room::Codes newTableCodes(Entropy& entropy, const RoomCode& workshop, int count) {
  room::Codes codes;
  while (std::ssize(codes) < count) {
    const RoomCode code = newRoomCode(entropy, workshop.family());
    if (code != workshop && std::count(codes.begin(), codes.end(), code.text()) == 0)
      codes.push_back(code.text());
  }
  return codes;
}

RoomCode watchCodeFor(const RoomCode& code, const room::Room& room, int attempt) {
  const Digest bytes = signatureOf("watch " + std::to_string(attempt), code.text(), room.secrets);
  std::string text{RoomCode::firstOfWatchCode};
  while (text.size() < RoomCode::length)
    text += RoomCode::alphabet[bytes.at(text.size()) % RoomCode::alphabet.size()];
  const RoomCode drawn = RoomCode::parse(text).value();
  constexpr int beyondAllAttempts = 1000;
  return drawn.isRude() ? watchCodeFor(code, room, attempt + beyondAllAttempts) : drawn;
}

// A token from a seat link or from another table is not signed here, but is stored.
Access accessOf(const RoomCode& code, const room::Room& room, std::string_view token) {
  const room::Secrets& secrets = room.secrets;
  if (!code.isForWatching()) {
    const room::TokenHash hash = hashToken(token);
    if (equalInConstantTime(hash, secrets.hostTokenHash)) return Access::host;
    if (const auto member = secrets.members.find(hash); member != secrets.members.end())
      return room.game.members.at(member->second).hasSat ? Access::player : Access::spectator;
  }
  if (isSigned(token, code.text(), secrets)) return Access::spectator;
  return !code.isForWatching() && isHostLink(room, token) ? Access::host : Access::none;
}

room::Token newHostLink(const room::Room& room, Entropy& entropy) {
  const std::string text = signedToken(hex(entropy.bytes(secretBytes)), ofHostLinks, room.secrets);
  return {text, hashToken(text)};
}

bool isHostLink(const room::Room& room, std::string_view token) {
  return isSigned(token, ofHostLinks, room.secrets);
}

std::string newMemberToken(const RoomCode& code, const room::Room& room,
                           const std::optional<std::string>& joinKey, Entropy& entropy) {
  return signedToken(joinKey ? secretIn(hashToken(*joinKey)) : hex(entropy.bytes(secretBytes)), code.text(),
                     room.secrets);
}

}  // namespace tileturn::engine
