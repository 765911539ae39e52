#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "common/base/spelling.hpp"
#include "protocol/room_code.hpp"

namespace tileturn::client {

struct ServerAddress {
  static constexpr int defaultPort(bool secure) { return secure ? 443 : 80; }

  std::string host;  // An IPv6 address has no brackets here.
  int port = defaultPort(false);
  std::string basePath;  // Empty, or like "/games/tiles".
  bool secure = false;   // Over TLS.

  // As in a Host header.
  std::string authority() const;
  std::string url() const;

  bool operator==(const ServerAddress&) const = default;
};

struct RoomAddress {
  ServerAddress server;
  protocol::RoomCode code;

  std::string invitation() const { return server.url() + "/r/" + code.text(); }
};

// What a private link adds to an invitation.
struct LinkSecret {
  std::optional<std::string> hostToken;
  std::optional<std::string> seatToken;

  std::string fragment() const;
  bool operator==(const LinkSecret&) const = default;
};

// "https://host:8443/games/tiles/". The port and the path may be left out, and so may "http://".
Result<ServerAddress, std::string> readServerAddress(std::string_view text);

// An invitation, or the bare code of a room on `usualServer`.
Result<RoomAddress, std::string> readRoomAddress(std::string_view text, const ServerAddress& usualServer);

// Neither token, for a plain invitation.
Result<LinkSecret, std::string> readLinkSecret(std::string_view link);

}  // namespace tileturn::client
