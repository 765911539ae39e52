#pragma once

#include <chrono>
#include <span>
#include <string>
#include <string_view>
#include <sys/epoll.h>
#include <utility>
#include <vector>

// Loopback is the only address that any of this can reach. Failures throw.
namespace tileturn::load {

class Descriptor {
 public:
  explicit Descriptor(int number);
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  ~Descriptor();

  int number() const { return number_; }

 private:
  int number_;
};

// Blocking, with a time limit. It is read when a Poller says that it has something.
class Socket : public Descriptor {
 public:
  using Descriptor::Descriptor;

  static Socket connectTo(int port);
  static Socket listen();
  int port() const;
  Socket accept() const;

  void send(std::string_view bytes) const;

  // Empty at the end. It lasts until any socket is next read.
  std::string_view receive() const;
};

class Poller : public Descriptor {
 public:
  explicit Poller(std::size_t mostAtOnce) : Descriptor(epoll_create1(0)), events_(mostAtOnce) {}

  void watch(const Descriptor& descriptor, void* owner) const;

  // `timeoutMs` is -1 for none.
  std::span<const epoll_event> ready(int timeoutMs = 0);

 private:
  std::vector<epoll_event> events_;
};

void waitForEither(const Poller& one, const Poller& other, std::chrono::nanoseconds timeout);

void raiseOpenFileLimit();

}  // namespace tileturn::load
