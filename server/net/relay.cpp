#include "server/net/relay.hpp"

#include <boost/asio/write.hpp>

namespace tileturn::net {

asio::ip::tcp::endpoint endpointOf(const engine::NodeAddress& address) {
  ErrorCode ignored;
  return {asio::ip::make_address(address.ip, ignored), static_cast<unsigned short>(address.port)};
}

void Relay::start(Socket toClient, Ticket ticket, std::string request) {
  toClient_ = std::move(toClient);
  ticket_ = std::move(ticket);
  request_ = std::move(request);
  write(toClient_, toOwner_, inward_, request_);
  pump(toOwner_, toClient_, outward_);
}

void Relay::checkEverySecond(const engine::Cluster& cluster) {
  if (!cluster.isLiving(owner_)) return cut();
  for (Direction* direction : {&inward_, &outward_}) {
    if (direction->secondsStuck && ++*direction->secondsStuck > protocol::limits::silenceBeforeDrop.count())
      cut();
  }
}

void Relay::pump(Socket& from, Socket& to, Direction& direction) {
  direction.secondsStuck.reset();
  from.async_read_some(asio::buffer(direction.bytes), [&from, &to, &direction, self = shared_from_this()](
                                                          ErrorCode error, std::size_t size) {
    if (!error) return self->write(from, to, direction, {direction.bytes.data(), size});
    if (error != asio::error::eof) return self->cut();
    direction.secondsStuck = 0;
    to.shutdown(Socket::shutdown_send, error);
  });
}

void Relay::write(Socket& from, Socket& to, Direction& direction, std::string_view bytes) {
  direction.secondsStuck = 0;
  asio::async_write(
      to, asio::buffer(bytes.data(), bytes.size()),
      [&from, &to, &direction, self = shared_from_this()](ErrorCode error, std::size_t /*all*/) {
        error ? self->cut() : self->pump(from, to, direction);
      });
}

void Relay::cut() {
  ErrorCode ignored;
  toOwner_.close(ignored);
  toClient_.close(ignored);
}

}  // namespace tileturn::net
