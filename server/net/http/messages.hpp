#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "protocol/errors.hpp"
#include "protocol/room_code.hpp"
#include "server/engine/limits/guesses.hpp"

// Requests and responses as the routes see them, free of Beast.
namespace tileturn::net {

class AddressQuota;

struct HttpRequest {
  std::string method;  // HEAD arrives as GET.
  std::string path;
  std::string query;
  std::string host;
  std::string origin;
  std::string forwardedFor;
  std::string forwardedHost;  // As the first proxy had it.
  std::string referer;
  std::string fetchSite;
  std::string userAgent;
  std::string ifNoneMatch;
  std::string accept;
  std::string acceptEncoding;
  std::string acceptLanguage;
  std::string authorization;
  std::string body;
  std::shared_ptr<AddressQuota> quota;
  std::shared_ptr<engine::Guesses> guesses;  // What a wrong room code is charged to.
  engine::Millis wait{};                     // For a new socket's turn.
  std::stop_token hungUp;                    // Of a POST.

  // The one that /ws/CODE or /api/KIND/CODE names.
  std::optional<protocol::RoomCode> room() const;

  bool putsPhoto() const { return method == "PUT" && path.ends_with("/picture"); }

  // Percent-decoded.
  std::optional<std::string> parameter(std::string_view name) const;

  // Empty without one.
  std::string bearerToken() const;
};

struct HttpResponse {
  int status = 200;
  std::string contentType = "application/json";
  std::string body;
  std::string cacheControl = "no-store";
  std::vector<std::pair<std::string, std::string>> headers;
  std::optional<Phrase> complaint;  // What the body says, if it is an error.
};

using Respond = std::function<void(HttpResponse)>;

// With the status that suits the refusal's code.
HttpResponse errorResponse(const protocol::Refusal& refusal);
HttpResponse badRequest(int status, Phrase message);
HttpResponse notFound(const HttpRequest& request);
HttpResponse wrongMethod(const HttpRequest& request, const std::vector<std::string_view>& allowed);

// An error as a page, if it is a browser that has been sent to that address.
HttpResponse fitForReader(HttpResponse response, const HttpRequest& request);

}  // namespace tileturn::net
