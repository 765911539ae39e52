#include "server/net/ip_address.hpp"

#include <algorithm>
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <memory>
#include <net/if.h>
#include <string>

#include "common/base/text.hpp"
#include "common/base/whole_number.hpp"

namespace tileturn::net {
namespace {

constexpr int allBits = 128;
constexpr int mappingBits = 96;
constexpr IpAddress::Bytes mapping{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
constexpr IpAddress::Bytes loopbackV6{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1};

// Some proxies give "192.0.2.1:5678" or "[2001:db8::1]:5678".
std::string_view withoutPort(std::string_view text) {
  if (text.starts_with('[')) return text.substr(1, text.find(']') - 1);
  return std::count(text.begin(), text.end(), ':') == 1 ? text.substr(0, text.find(':')) : text;
}

// Containers, virtual machines and VPNs have addresses that the phone across the table cannot reach.
bool isVirtual(const ifaddrs& interface) {
  const std::string_view name = interface.ifa_name;
  return (interface.ifa_flags & IFF_POINTOPOINT) != 0 || name.starts_with("docker") ||
         name.starts_with("br-") || name.starts_with("virbr") || name.starts_with("veth") ||
         name.starts_with("vmnet");
}

}  // namespace

std::optional<IpAddress> IpAddress::parse(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) return std::nullopt;
  const std::string terminated(text);
  Bytes bytes = mapping;
  if (::inet_pton(AF_INET, terminated.c_str(), &bytes.at(mappingBits / 8)) == 1) return IpAddress(bytes);
  if (::inet_pton(AF_INET6, terminated.c_str(), bytes.data()) == 1) return IpAddress(bytes);
  return std::nullopt;
}

std::string IpAddress::text() const {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return ::inet_ntop(isV4() ? AF_INET : AF_INET6, &bytes_.at(isV4() ? mappingBits / 8 : 0), text.data(),
                     text.size());
}

bool IpAddress::isV4() const {
  return firstBits(mappingBits) == IpAddress(mapping);
}

bool IpAddress::isLoopback() const {
  return isV4() ? bytes_.at(mappingBits / 8) == IN_LOOPBACKNET : bytes_ == loopbackV6;
}

IpAddress IpAddress::firstBits(int count) const {
  Bytes kept = bytes_;
  for (unsigned char& byte : kept) {
    byte &= static_cast<unsigned char>(0xFF00 >> std::clamp(count, 0, 8));
    count -= 8;
  }
  return IpAddress(kept);
}

std::optional<IpRange> IpRange::parse(std::string_view text) {
  const auto parts = split(text, "/");
  const auto address = parts.size() <= 2 ? IpAddress::parse(parts.front()) : std::nullopt;
  if (!address) return std::nullopt;
  const int implied = parts.front().find(':') == std::string_view::npos ? mappingBits : 0;
  const auto written =
      parts.size() == 2 ? readWholeNumber(parts.back(), 0, allBits - implied) : allBits - implied;
  if (!written) return std::nullopt;
  return IpRange{address->firstBits(implied + *written), implied + *written};
}

bool isWithin(const IpAddress& address, const std::vector<IpRange>& ranges) {
  return std::any_of(ranges.begin(), ranges.end(),
                     [&](const IpRange& range) { return address.firstBits(range.bits) == range.start; });
}

IpAddress senderOf(IpAddress peer, std::string_view forwardedFor,
                   const std::vector<IpRange>& trustedProxies) {
  for (auto hops = split(forwardedFor, ","); !hops.empty() && isWithin(peer, trustedProxies);
       hops.pop_back()) {
    const auto hop = IpAddress::parse(withoutPort(trim(hops.back())));
    if (!hop) break;
    peer = *hop;
  }
  return peer;
}

std::optional<std::string> localNetworkAddress() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  std::optional<std::string> fallback;
  for (const ifaddrs* interface = first; interface != nullptr; interface = interface->ifa_next) {
    const bool usable = (interface->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!usable || interface->ifa_addr == nullptr || interface->ifa_addr->sa_family != AF_INET) continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(interface->ifa_addr)->sin_addr, text.data(),
              text.size());
    if (!isVirtual(*interface)) return text.data();
    if (!fallback) fallback = text.data();
  }
  return fallback;
}

}  // namespace tileturn::net
