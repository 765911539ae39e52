#include "server/engine/requests/photos.hpp"

#include <algorithm>
#include <memory>
#include <openssl/evp.h>
#include <turbojpeg.h>

#include "server/engine/rooms/room_group.hpp"

namespace tileturn::engine {
namespace {

const unsigned char* unsignedBytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

std::string inBase64(std::string_view bytes) {
  std::string text(bytes.size() / 3 * 4 + 5, '\0');
  text.resize(EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()), unsignedBytes(bytes),
                              static_cast<int>(bytes.size())));
  return text;
}

std::string fromBase64(std::string_view text) {
  std::string bytes(text.size(), '\0');
  const int length = EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()), unsignedBytes(text),
                                     static_cast<int>(text.size()));
  const auto padding = static_cast<int>(text.size() - 1 - text.find_last_not_of('='));
  bytes.resize(std::max(0, length - padding));
  return bytes;
}

}  // namespace

Result<protocol::Photo, Refusal> photoOf(std::string_view jpeg) {
  const std::unique_ptr<void, int (*)(tjhandle)> reader(tjInitDecompress(), tjDestroy);
  int width = 0;
  int height = 0;
  int sampling = 0;
  int colours = 0;
  tjDecompressHeader3(reader.get(), unsignedBytes(jpeg), jpeg.size(), &width, &height, &sampling, &colours);
  if (width <= 0 || height <= 0) return refuse(ErrorCode::badRequest, "refusal.photo.notJpeg");
  // A small file can unpack into more than a phone can hold.
  if (std::max(width, height) > protocol::limits::photoSide)
    return refuse(ErrorCode::badRequest, "refusal.photo.tooLarge", {{"limit", protocol::limits::photoSide}});
  constexpr std::size_t digits = 16;
  return protocol::Photo{hashToken(jpeg).text().substr(0, digits), inBase64(jpeg)};
}

void showPhoto(LiveRoom& room, Told<std::string> done) {
  RoomGroup& group = room.group();
  if (room.game().settings.picture != protocol::Picture::own)
    return done(refuse(ErrorCode::notFound, "refusal.photo.none"));
  const auto head = group.find(group.code().text());
  if (!head) return done(head.error());
  group.afterCommit([jpeg = fromBase64((*head)->room().secrets.photo), done = std::move(done)](
                        const Refusal* lost) { lost == nullptr ? done(jpeg) : done(*lost); });
}

}  // namespace tileturn::engine
