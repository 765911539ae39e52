#pragma once

#include <functional>
#include <string>

#include "common/base/result.hpp"

namespace tileturn::client {

struct HttpCall {
  enum class Method { get, post, erase };

  Method method = Method::get;
  std::string path;  // Below the server's base path.
  std::string json;
  std::string bearerToken;
};

struct HttpAnswer {
  int status = 0;
  std::string body;
  std::string location;  // Of a redirect.
};

// Or why none came, in words that can follow a colon.
using HttpOutcome = Result<HttpAnswer, std::string>;

// Makes a call to one server, and tells the outcome later, on the caller's thread.
using Fetch = std::function<void(const HttpCall&, std::function<void(HttpOutcome)>)>;

}  // namespace tileturn::client
