#include "server/net/local_network.hpp"

#include <arpa/inet.h>
#include <array>
#include <ifaddrs.h>
#include <memory>
#include <net/if.h>
#include <string_view>

namespace tileturn::net {
namespace {

// Containers, virtual machines and VPNs have addresses that the phone across the table cannot reach.
bool isVirtual(const ifaddrs& interface) {
  const std::string_view name = interface.ifa_name;
  return (interface.ifa_flags & IFF_POINTOPOINT) != 0 || name.starts_with("docker") ||
         name.starts_with("br-") || name.starts_with("virbr") || name.starts_with("veth") ||
         name.starts_with("vmnet");
}

}  // namespace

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
