#pragma once

#include <boost/asio/io_context.hpp>
#include <functional>
#include <memory>
#include <string>

#include "client/core/address.hpp"

namespace tileturn::client {

// A connection to a server: TCP, with TLS if its address asks for that. The certificate must be for that
// host, and from an authority that this machine trusts. Each callback must keep the channel alive.
class Channel {
 public:
  using ErrorCode = boost::system::error_code;
  using Transferred = std::function<void(ErrorCode, std::size_t bytes)>;

  explicit Channel(boost::asio::io_context& context);
  ~Channel();

  void open(const ServerAddress& server, const std::function<void(ErrorCode)>& done);
  void readSome(void* buffer, std::size_t size, Transferred done);
  void write(std::string bytes, Transferred done);
  void close();

  boost::asio::io_context& context() const { return context_; }

  // The cause of an error that came from this channel, in words that can follow a colon.
  std::string explain(ErrorCode error) const;

 private:
  struct Layers;

  void secure(const std::string& host, const std::function<void(ErrorCode)>& done);

  boost::asio::io_context& context_;
  std::unique_ptr<Layers> layers_;
};

}  // namespace tileturn::client
