#pragma once

#include <memory>

#include "client/core/pacing.hpp"

namespace boost::asio {
class io_context;
}

namespace tileturn::client {

// Waits for the network, standard input and Ctrl-C together, on the caller's thread.
class EventLoop {
 public:
  struct Wake {
    bool input = false;  // Standard input can be read without blocking.
    bool interrupt = false;
  };

  EventLoop();
  ~EventLoop();

  boost::asio::io_context& context();

  // Returns as soon as anything has happened, and after `longest` otherwise.
  Wake wait(Millis longest, bool forInput);

 private:
  struct Sources;
  std::unique_ptr<Sources> sources_;
};

}  // namespace tileturn::client
