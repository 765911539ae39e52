#include "server/net/page.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "common/base/text.hpp"

namespace tileturn::net {
namespace {

constexpr std::string_view index = "index.html";
constexpr std::string_view assetsPath = "/assets/";
constexpr std::string_view baseAtRoot = R"(<base href="./">)";
constexpr std::string_view contentSecurityPolicy =
    "default-src 'self'; img-src 'self' data:; base-uri 'self'; form-action 'self'; object-src 'none'";

std::string contentTypeOf(std::string_view path) {
  if (path.ends_with(".html")) return "text/html; charset=utf-8";
  if (path.ends_with(".css")) return "text/css; charset=utf-8";
  if (path.ends_with(".js")) return "text/javascript; charset=utf-8";
  return path.ends_with(".svg") ? "image/svg+xml" : "application/octet-stream";
}

std::optional<HttpResponse> fileResponse(std::string_view path, const HttpRequest& request) {
  const auto files = pageFiles();
  const auto file =
      std::find_if(files.begin(), files.end(), [&](const PageFile& each) { return each.path == path; });
  if (file == files.end()) return std::nullopt;
  const std::string tag = fmt::format("\"{}\"", file->digest);
  const bool unchanged = request.ifNoneMatch.find(tag) != std::string::npos;
  return HttpResponse{.status = unchanged ? 304 : 200,
                      .contentType = contentTypeOf(path),
                      .body = std::string(unchanged ? "" : file->content),
                      .cacheControl = "no-cache",
                      .headers = {{"ETag", tag},
                                  {"Content-Security-Policy", std::string(contentSecurityPolicy)},
                                  {"Referrer-Policy", "same-origin"}}};
}

}  // namespace

std::optional<HttpResponse> pageResponse(const HttpRequest& request) {
  if (request.path == "/") return fileResponse(index, request);
  if (request.path.starts_with(assetsPath))
    return fileResponse(request.path.substr(assetsPath.size()), request);

  const auto parts = split(request.path, "/");
  if (!request.path.starts_with("/r/") || parts[2].empty()) return std::nullopt;
  if (parts.size() == 4 && parts[3].empty()) {
    return HttpResponse{.status = 301, .headers = {{"Location", "../" + std::string(parts[2])}}};
  }
  auto response = parts.size() == 3 ? fileResponse(index, request) : std::nullopt;
  // Relative addresses keep the page working under a proxy's sub-path, which the server never sees.
  if (const auto base = response ? response->body.find(baseAtRoot) : std::string::npos;
      base != std::string::npos) {
    response->body.replace(base, baseAtRoot.size(), R"(<base href="../">)");
  }
  return response;
}

}  // namespace tileturn::net
