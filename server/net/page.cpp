#include "server/net/page.hpp"

#include <algorithm>
#include <fmt/core.h>

#include "common/base/text.hpp"

namespace tileturn::net {
namespace {

constexpr std::string_view assetsPath = "/assets/";
constexpr std::string_view contentSecurityPolicy =
    "default-src 'self'; img-src 'self' data:; base-uri 'self'; form-action 'self'; object-src 'none'";

std::string contentTypeOf(std::string_view path) {
  if (path.ends_with(".html")) return "text/html; charset=utf-8";
  if (path.ends_with(".css")) return "text/css; charset=utf-8";
  if (path.ends_with(".js")) return "text/javascript; charset=utf-8";
  return path.ends_with(".svg") ? "image/svg+xml" : "application/octet-stream";
}

// "gzip;q=0" turns it down.
bool acceptsGzip(const HttpRequest& request) {
  for (const auto coding : split(request.acceptEncoding, ",")) {
    const auto parts = split(coding, ";");
    if (trim(parts.front()) != "gzip") continue;
    return parts.size() == 1 || parts.back().find_first_of("123456789") != std::string_view::npos;
  }
  return false;
}

std::optional<HttpResponse> fileResponse(std::string_view path, const HttpRequest& request) {
  const auto files = pageFiles();
  const auto file =
      std::find_if(files.begin(), files.end(), [&](const PageFile& each) { return each.path == path; });
  if (file == files.end()) return std::nullopt;
  const bool gzips = acceptsGzip(request);
  const std::string tag = fmt::format("\"{}{}\"", file->digest, gzips ? "-gzip" : "");
  HttpResponse response{.contentType = contentTypeOf(path), .cacheControl = "no-cache"};
  response.headers = {{"ETag", tag},
                      {"Vary", "Accept-Encoding"},
                      {"Content-Security-Policy", std::string(contentSecurityPolicy)},
                      {"Referrer-Policy", "same-origin"}};
  if (request.ifNoneMatch.find(tag) != std::string::npos) {
    response.status = 304;
    return response;
  }
  if (gzips) response.headers.emplace_back("Content-Encoding", "gzip");
  response.body = gzips ? file->gzipped : file->content;
  return response;
}

}  // namespace

std::optional<HttpResponse> pageResponse(const HttpRequest& request) {
  if (request.path == "/") return fileResponse("index.html", request);
  if (request.path.starts_with(assetsPath))
    return fileResponse(request.path.substr(assetsPath.size()), request);

  const auto parts = split(request.path, "/");
  if (!request.path.starts_with("/r/") || parts[2].empty()) return std::nullopt;
  if (parts.size() == 4 && parts[3].empty()) {
    return HttpResponse{.status = 301, .headers = {{"Location", "../" + std::string(parts[2])}}};
  }
  return parts.size() == 3 ? fileResponse("invitation.html", request) : std::nullopt;
}

}  // namespace tileturn::net
