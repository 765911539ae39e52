#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/base/result.hpp"
#include "common/base/spelling.hpp"
#include "protocol/room_code.hpp"

namespace tileturn::client {

struct ServerAddress {
  static constexpr int defaultPort = 80;

  std::string host;  // An IPv6 address has no brackets here.
  int port = defaultPort;
  std::string basePath;  // Empty, or like "/games/tiles".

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

// "http://host:8080/games/tiles/". The scheme, the port and the path may be left out.
Result<ServerAddress, std::string> readServerAddress(std::string_view text);

// An invitation, or the bare code of a room on `usualServer`.
Result<RoomAddress, std::string> readRoomAddress(std::string_view text, const ServerAddress& usualServer);

// Neither token, for a plain invitation.
Result<LinkSecret, std::string> readLinkSecret(std::string_view link);

}  // namespace tileturn::client
