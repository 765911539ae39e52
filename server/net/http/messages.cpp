#include "server/net/http/messages.hpp"

#include <algorithm>
#include <curl/curl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/text.hpp"
#include "protocol/codec.hpp"

namespace tileturn::net {
namespace {

int statusOf(protocol::ErrorCode code) {
  switch (code) {
    case protocol::ErrorCode::badToken:
    case protocol::ErrorCode::badPassword: return 401;
    case protocol::ErrorCode::notAllowed: return 403;
    case protocol::ErrorCode::rateLimited: return 429;
    case protocol::ErrorCode::noSuchRoom:
    case protocol::ErrorCode::notFound: return 404;
    case protocol::ErrorCode::busy:
    case protocol::ErrorCode::unavailable: return 503;
    default: return 400;
  }
}

}  // namespace

std::optional<protocol::RoomCode> HttpRequest::room() const {
  const auto parts = split(path, "/");
  if (parts.size() == 3 && parts[1] == "ws") return protocol::RoomCode::parse(parts[2]);
  return parts.size() > 3 && parts[1] == "api" ? protocol::RoomCode::parse(parts[3]) : std::nullopt;
}

std::optional<std::string> HttpRequest::parameter(std::string_view name) const {
  for (const std::string_view pair : split(query, "&")) {
    if (pair.substr(0, pair.find('=')) != name) continue;
    const std::string escaped(pair.substr(std::min(pair.size(), name.size() + 1)));
    int length = 0;
    const std::unique_ptr<char, void (*)(void*)> value(
        curl_easy_unescape(nullptr, escaped.c_str(), 0, &length), curl_free);
    return std::string(value.get(), length);
  }
  return std::nullopt;
}

std::string HttpRequest::bearerToken() const {
  constexpr std::string_view scheme = "bearer ";
  if (!lowerCase(authorization).starts_with(scheme)) return "";
  return std::string(trim(std::string_view(authorization).substr(scheme.size())));
}

HttpResponse errorResponse(const protocol::Refusal& refusal) {
  HttpResponse response{.status = statusOf(refusal.code),
                        .body = protocol::encode(protocol::HttpError{refusal}),
                        .complaint = refusal.message};
  if (response.status == 401) response.headers.emplace_back("WWW-Authenticate", "Bearer");
  if (response.status == 429) response.headers.emplace_back("Retry-After", "60");
  return response;
}

HttpResponse badRequest(int status, Phrase message) {
  HttpResponse response = errorResponse({protocol::ErrorCode::badRequest, std::move(message)});
  response.status = status;
  if (status == 426)
    response.headers = {{"Upgrade", "websocket"}, {"Connection", "upgrade"}, {"Sec-WebSocket-Version", "13"}};
  return response;
}

HttpResponse notFound(const HttpRequest& request) {
  return errorResponse(
      {protocol::ErrorCode::notFound, phrase("http.notFound", {{"path", quote(request.path)}})});
}

HttpResponse wrongMethod(const HttpRequest& request, const std::vector<std::string_view>& allowed) {
  HttpResponse response = badRequest(405, phrase("http.wrongMethod", {{"path", quote(request.path)},
                                                                      {"eachAllowed", allowed},
                                                                      {"method", quote(request.method)}}));
  const bool takesHead = std::ranges::count(allowed, "GET") > 0;
  response.headers.emplace_back("Allow",
                                fmt::format("{}{}", fmt::join(allowed, ", "), takesHead ? ", HEAD" : ""));
  return response;
}

HttpResponse fitForReader(HttpResponse response, const HttpRequest& request) {
  if (!response.complaint || !request.accept.starts_with("text/html")) return response;
  const Saying complaint = sayToReaderOf(request.acceptLanguage, *response.complaint);
  std::string text;
  for (const char byte : complaint.text)
    text += byte == '<' ? "&lt;" : byte == '&' ? "&amp;" : std::string(1, byte);
  // Relative, since a proxy may have taken off a sub-path.
  std::string home = "./";
  for (auto depth = std::ranges::count(request.path, '/'); depth > 1; --depth) home += "../";
  response.contentType = "text/html; charset=utf-8";
  response.body = fmt::format(
      R"(<!doctype html><html lang="{}"><meta name="viewport" content="width=device-width">)"
      R"(<title>Tileturn</title><main><h1><a href="{}">Tileturn</a></h1><p dir="auto">{}</p></main></html>)",
      complaint.language, home, text);
  return response;
}

}  // namespace tileturn::net
