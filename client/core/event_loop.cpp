#include "client/core/event_loop.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#include <utility>

namespace tileturn::client {

namespace asio = boost::asio;
using boost::system::error_code;

struct EventLoop::Sources {
  asio::io_context context{1};
  asio::posix::stream_descriptor input{context, ::dup(STDIN_FILENO)};
  asio::signal_set interrupts{context, SIGINT};
  bool watchingInput = false;
  Wake wake;

  void watchInput() {
    if (std::exchange(watchingInput, true)) return;
    // Asio makes the descriptor non-blocking, and with it the terminal that our output and the shell share.
    const int flags = ::fcntl(STDIN_FILENO, F_GETFL);
    // The error to expect is that a plain file cannot be waited for, and a file never blocks.
    input.async_wait(asio::posix::descriptor_base::wait_read, [this](const error_code& /*error*/) {
      watchingInput = false;
      wake.input = true;
    });
    ::fcntl(STDIN_FILENO, F_SETFL, flags);
  }

  void watchInterrupts() {
    interrupts.async_wait([this](const error_code& error, int /*signal*/) {
      if (error) return;
      wake.interrupt = true;
      watchInterrupts();
    });
  }
};

EventLoop::EventLoop() : sources_(std::make_unique<Sources>()) {
  sources_->watchInterrupts();
}

EventLoop::~EventLoop() = default;

asio::io_context& EventLoop::context() {
  return sources_->context;
}

EventLoop::Wake EventLoop::wait(Millis longest, bool forInput) {
  if (forInput) sources_->watchInput();
  sources_->context.run_one_for(longest);
  return std::exchange(sources_->wake, {});
}

}  // namespace tileturn::client
