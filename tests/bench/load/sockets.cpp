#include "tests/bench/load/sockets.hpp"

#include <array>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/resource.h>
#include <system_error>
#include <unistd.h>

namespace tileturn::load {
namespace {

template <typename Number>
Number checked(Number result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

sockaddr_in loopback(int port) {
  return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}

// An accepted socket inherits these options from its listener.
Socket newSocket() {
  Socket made(::socket(AF_INET, SOCK_STREAM, 0));
  constexpr int on = 1;
  constexpr timeval patience{.tv_sec = 30};
  setsockopt(made.number(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO})
    setsockopt(made.number(), SOL_SOCKET, option, &patience, sizeof patience);
  return made;
}

}  // namespace

Descriptor::Descriptor(int number) : number_(checked(number, "cannot open another socket")) {}

Descriptor::~Descriptor() {
  if (number_ >= 0) ::close(number_);
}

Socket Socket::connectTo(int port) {
  Socket made = newSocket();
  const sockaddr_in address = loopback(port);
  checked(::connect(made.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
          "cannot connect");
  return made;
}

Socket Socket::listen() {
  Socket made = newSocket();
  const sockaddr_in address = loopback(0);
  checked(::bind(made.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address), "cannot bind");
  checked(::listen(made.number(), SOMAXCONN), "cannot listen");
  return made;
}

int Socket::port() const {
  sockaddr_in address{};
  socklen_t size = sizeof address;
  getsockname(number(), reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin_port);
}

Socket Socket::accept() const {
  return Socket{::accept(number(), nullptr, nullptr)};
}

void Socket::send(std::string_view bytes) const {
  while (!bytes.empty())
    bytes.remove_prefix(checked(::send(number(), bytes.data(), bytes.size(), MSG_NOSIGNAL), "cannot send"));
}

std::string_view Socket::receive() const {
  static std::array<char, 65536> buffer;
  const ssize_t size = ::recv(number(), buffer.data(), buffer.size(), 0);
  if (size < 0 && errno == ECONNRESET) return {};
  return {buffer.data(), static_cast<std::size_t>(checked(size, "cannot receive"))};
}

void Poller::watch(const Descriptor& descriptor, void* owner) const {
  epoll_event event{.events = EPOLLIN, .data = {.ptr = owner}};
  checked(epoll_ctl(number(), EPOLL_CTL_ADD, descriptor.number(), &event), "cannot watch a socket");
}

std::span<const epoll_event> Poller::ready(int timeoutMs) {
  const int count = epoll_wait(number(), events_.data(), static_cast<int>(events_.size()), timeoutMs);
  return {events_.data(), count < 0 ? 0 : static_cast<std::size_t>(count)};
}

void waitForEither(const Poller& one, const Poller& other, std::chrono::nanoseconds timeout) {
  if (timeout <= timeout.zero()) return;
  std::array both{pollfd{one.number(), POLLIN}, pollfd{other.number(), POLLIN}};
  const timespec limit{timeout / std::chrono::seconds(1), (timeout % std::chrono::seconds(1)).count()};
  ppoll(both.data(), both.size(), &limit, nullptr);
}

void raiseOpenFileLimit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

}  // namespace tileturn::load
