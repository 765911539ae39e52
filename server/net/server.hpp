#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "server/net/admission/admission.hpp"
#include "server/net/http/routes.hpp"

namespace tileturn::net {

struct ServerOptions {
  std::string address = "127.0.0.1";
  int port = 8080;
  std::optional<std::string> publicUrl;
  std::string pageFolder;  // Empty for the page that is embedded.
  int threads = 1;
  bool privateLogs = false;
  AdmissionPolicy admission;
  CreationPolicy creation;
  std::optional<engine::Millis> roomsKeptFor = protocol::limits::roomsKeptFor;
};

// The network side: HTTP on the calling thread, and rooms with their WebSockets on shards.
class Server {
 public:
  // The error says why it cannot listen there. SIGINT and SIGTERM are held for `run` from here on.
  static Result<std::unique_ptr<Server>, std::string> listen(const ServerOptions& options);
  virtual ~Server() = default;

  // "http://ADDRESS:PORT", with the port that was picked.
  virtual std::string url() const = 0;
  virtual int port() const = 0;
  virtual std::string addressForOtherNodes() const = 0;
  virtual const Reachability& reach() const = 0;

  // Serves until SIGINT or SIGTERM, calling `everySecond` meanwhile. The services' threads may still post
  // answers to the server afterwards, so they are to be destroyed before it is.
  virtual void run(const Services& services, const std::function<void()>& everySecond) = 0;
};

}  // namespace tileturn::net
