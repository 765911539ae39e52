#pragma once

#include <string>
#include <string_view>

namespace tileturn::client {

// The session's way to its room. It holds one connection at a time, and can be opened again.
class Link {
 public:
  // Never called from inside one of the link's own functions, nor for a connection after `close`.
  class Listener {
   public:
    virtual ~Listener() = default;
    virtual void opened() = 0;
    virtual void received(std::string_view message) = 0;

    // Also when it could not be opened. `closeCode` is 0 unless the server sent one.
    virtual void closed(const std::string& reason, int closeCode) = 0;
  };

  virtual ~Link() = default;
  virtual void open(Listener& listener) = 0;
  virtual void send(std::string message) = 0;
  virtual void close() = 0;
};

}  // namespace tileturn::client
