#include "server/net/page.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <fmt/format.h>
#include <fstream>
#include <sstream>

#include "common/base/text.hpp"

namespace tileturn::net {
namespace {

struct PageRoute {
  std::string_view name;
  std::string_view file;
  bool alone = false;     // At /NAME.
  bool withCode = false;  // At /NAME/CODE.
};

constexpr std::array pageRoutes{
    PageRoute{.name = "r", .file = "index.html", .withCode = true},
    PageRoute{.name = "p", .file = "projector.html", .withCode = true},
    PageRoute{.name = "w", .file = "workshop.html", .alone = true, .withCode = true},
    PageRoute{.name = "review", .file = "review.html", .withCode = true},
    PageRoute{.name = "results", .file = "results.html", .withCode = true},
    PageRoute{.name = "rooms", .file = "rooms.html", .alone = true},
    PageRoute{.name = "learn", .file = "learn.html", .alone = true},
    PageRoute{.name = "kit", .file = "kit.html", .alone = true},
};

std::string contentTypeOf(std::string_view path) {
  if (path.ends_with(".html")) return "text/html; charset=utf-8";
  if (path.ends_with(".css")) return "text/css; charset=utf-8";
  if (path.ends_with(".js")) return "text/javascript; charset=utf-8";
  return path.ends_with(".svg") ? "image/svg+xml" : "application/octet-stream";
}

// An invitation at the end of a sentence brings a full stop or a bracket along.
std::optional<protocol::RoomCode> codeLeading(std::string_view text) {
  constexpr std::size_t length = protocol::RoomCode::length;
  const bool runsOn = text.size() > length && std::isalnum(static_cast<unsigned char>(text[length])) != 0;
  return runsOn ? std::nullopt : protocol::RoomCode::parse(text.substr(0, length));
}

HttpResponse redirection(int status, const std::string& place, const HttpRequest& request) {
  return {.status = status,
          .headers = {{"Location", request.query.empty() ? place : place + "?" + request.query}}};
}

// "gzip;q=0" turns it down.
bool accepts(const HttpRequest& request, std::string_view wanted) {
  for (const auto coding : split(request.acceptEncoding, ",")) {
    const auto parts = split(coding, ";");
    if (trim(parts.front()) != wanted) continue;
    return parts.size() == 1 || parts.back().find_first_of("123456789") != std::string_view::npos;
  }
  return false;
}

std::optional<HttpResponse> embeddedResponse(std::string_view path, const HttpRequest& request) {
  const auto files = pageFiles();
  const auto file =
      std::find_if(files.begin(), files.end(), [&](const PageFile& each) { return each.path == path; });
  if (file == files.end()) return std::nullopt;
  // Browsers take Brotli only over HTTPS, or from their own machine.
  using Form = std::pair<std::string_view, std::string_view>;
  const auto [coding, body] = accepts(request, "br")     ? Form{"br", file->brotli}
                              : accepts(request, "gzip") ? Form{"gzip", file->gzipped}
                                                         : Form{"", file->content};
  const std::string tag = fmt::format("\"{}{}{}\"", file->digest, coding.empty() ? "" : "-", coding);
  const bool isFixed = path.starts_with("assets/") && request.parameter("v") == file->digest;
  HttpResponse response{.contentType = contentTypeOf(path),
                        .cacheControl = isFixed ? "max-age=31536000, immutable" : "no-cache"};
  response.headers = {{"ETag", tag}, {"Vary", "Accept-Encoding"}, {"Referrer-Policy", "same-origin"}};
  if (request.ifNoneMatch.find(tag) != std::string::npos) {
    response.status = 304;
    return response;
  }
  if (!coding.empty()) response.headers.emplace_back("Content-Encoding", coding);
  response.body = body;
  return response;
}

std::optional<HttpResponse> responseFromDisk(const std::string& path, const std::filesystem::path& folder) {
  // With every link and ".." followed, since either could lead out of the folder.
  std::error_code error;
  const auto file = std::filesystem::canonical(folder / path, error);
  const auto top = std::filesystem::canonical(folder, error) / "";
  if (error || !file.native().starts_with(top.native()) || !is_regular_file(file, error)) return std::nullopt;
  std::ostringstream content;
  content << std::ifstream(file, std::ios::binary).rdbuf();
  return HttpResponse{.contentType = contentTypeOf(path),
                      .body = content.str(),
                      .headers = {{"Referrer-Policy", "same-origin"}}};
}

}  // namespace

std::optional<HttpResponse> pageResponse(const HttpRequest& request, const std::filesystem::path& folder) {
  const auto fileAt = [&](const std::string& path) {
    return folder.empty() ? embeddedResponse(path, request) : responseFromDisk(path, folder);
  };
  if (request.path == "/") return fileAt("index.html");
  if (request.path.starts_with("/assets/")) return fileAt(request.path.substr(1));

  auto parts = split(request.path, "/");
  const bool endsInSlash = parts.back().empty();
  if (endsInSlash) parts.pop_back();
  for (const PageRoute& route : pageRoutes) {
    const bool nested = parts.size() == 3 && route.withCode && !parts[2].empty();
    if (!(nested || (parts.size() == 2 && route.alone)) || parts[1] != route.name) continue;
    if (endsInSlash) return redirection(301, "../" + std::string(parts.back()), request);
    const auto code =
        nested && parts[2].size() > protocol::RoomCode::length ? codeLeading(parts[2]) : std::nullopt;
    return code ? redirection(301, code->text(), request)
                : fileAt((nested ? "nested/" : "") + std::string(route.file));
  }
  const auto code = parts.size() == 2 ? codeLeading(parts[1]) : std::nullopt;
  if (!code) return std::nullopt;
  return redirection(302, (endsInSlash ? "../r/" : "r/") + code->text(), request);
}

}  // namespace tileturn::net
