#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>

#include "server/net/http/messages.hpp"

namespace tileturn::net {

struct PageFile {
  std::string_view path;  // Like "index.html" or "assets/main.js".
  std::string_view content;
  std::string_view gzipped;
  std::string_view brotli;
  std::string_view digest;
};

// Defined in a source that the build writes.
std::span<const PageFile> pageFiles();

// The pages, and their files under /assets/. Nothing for any other path. With a `folder`, each is read from
// there every time, in place of the embedded one.
std::optional<HttpResponse> pageResponse(const HttpRequest& request,
                                         const std::filesystem::path& folder = {});

}  // namespace tileturn::net
