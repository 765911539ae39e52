#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/base/result.hpp"

namespace tileturn {

struct Url {
  std::string scheme;  // In lower case, and empty unless it was written.
  bool hasUser = false;
  std::string host;  // In lower case. An IPv6 address has no brackets here.
  std::optional<int> port;
  std::string path;  // As it was written, and at least "/".

  bool isHttp() const { return scheme == "http" || scheme == "https"; }
};

enum class UrlFault { scheme, host, ipv6, port };

// The scheme may be left out, as in a Host header.
Result<Url, UrlFault> readUrl(std::string_view text);

// Where `reference` leads from the absolute URL `base`, as a redirect's Location does.
std::optional<std::string> resolveUrl(const std::string& base, const std::string& reference);

}  // namespace tileturn
