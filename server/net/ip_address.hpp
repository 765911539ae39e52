#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tileturn::net {

// An IPv4 address is held as its IPv6 mapping.
class IpAddress {
 public:
  using Bytes = std::array<unsigned char, 16>;

  explicit IpAddress(Bytes bytes = {}) : bytes_(bytes) {}
  static std::optional<IpAddress> parse(std::string_view text);

  std::string text() const;
  bool isV4() const;
  bool isLoopback() const;
  IpAddress firstBits(int count) const;

  // What counts as one address for the limits: a household is given a whole IPv6 /64.
  IpAddress network() const { return isV4() ? *this : firstBits(64); }

  bool operator==(const IpAddress& other) const { return bytes_ == other.bytes_; }
  bool operator<(const IpAddress& other) const { return bytes_ < other.bytes_; }

 private:
  Bytes bytes_;
};

// "10.0.0.0/8", or one address.
struct IpRange {
  static std::optional<IpRange> parse(std::string_view text);

  IpAddress start;
  int bits = 0;
};

bool isWithin(const IpAddress& address, const std::vector<IpRange>& ranges);

// Who a request is from. Each proxy adds to the end of X-Forwarded-For, and what comes before the first that
// is not trusted is only a claim.
IpAddress senderOf(IpAddress peer, std::string_view forwardedFor, const std::vector<IpRange>& trustedProxies);

// This machine's likeliest IPv4 address for others on its network, if it has one.
std::optional<std::string> localNetworkAddress();

}  // namespace tileturn::net
