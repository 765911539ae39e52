#include "client/core/channel.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/write.hpp>
#include <fmt/format.h>
#include <optional>

#include "common/base/text.hpp"
#include "common/words/phrase.hpp"

namespace tileturn::client {

namespace asio = boost::asio;
using asio::ip::tcp;

namespace {

asio::ssl::context& tlsSettings() {
  static asio::ssl::context settings = [] {
    asio::ssl::context made(asio::ssl::context::tls_client);
    made.set_default_verify_paths();
    made.set_verify_mode(asio::ssl::verify_peer);
    SSL_CTX_set_min_proto_version(made.native_handle(), TLS1_2_VERSION);
    return made;
  }();
  return settings;
}

// False if the check could not be set up, when no certificate must pass.
bool expectHost(SSL* session, const std::string& host) {
  if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host.c_str()) == 1) return true;
  return SSL_set1_host(session, host.c_str()) == 1 && SSL_set_tlsext_host_name(session, host.c_str()) == 1;
}

std::string explainCertificate(long verdict) {
  switch (verdict) {
    case X509_V_ERR_HOSTNAME_MISMATCH:
    case X509_V_ERR_IP_ADDRESS_MISMATCH: return say("connection.otherHost");
    case X509_V_ERR_CERT_HAS_EXPIRED: return say("connection.expired");
    case X509_V_ERR_CERT_NOT_YET_VALID: return say("connection.notYetValid");
    default: return say("connection.untrusted", {{"cause", X509_verify_cert_error_string(verdict)}});
  }
}

}  // namespace

struct Channel::Layers {
  tcp::resolver resolver;
  tcp::socket socket;
  std::optional<asio::ssl::stream<tcp::socket&>> tls;
  std::string outgoing;
};

Channel::Channel(asio::io_context& context)
    : context_(context),
      layers_(std::make_unique<Layers>(Layers{tcp::resolver(context), tcp::socket(context)})) {}

Channel::~Channel() = default;

void Channel::open(const ServerAddress& server, const std::function<void(ErrorCode)>& done) {
  const auto connected = [this, server, done](ErrorCode error, const tcp::endpoint& /*endpoint*/) {
    if (!error) layers_->socket.set_option(tcp::no_delay(true), error);
    error || !server.secure ? done(error) : secure(server.host, done);
  };
  layers_->resolver.async_resolve(
      server.host, std::to_string(server.port),
      [this, done, connected](ErrorCode error, const tcp::resolver::results_type& found) {
        if (error) return done(error);
        asio::async_connect(layers_->socket, found, connected);
      });
}

void Channel::secure(const std::string& host, const std::function<void(ErrorCode)>& done) {
  auto& tls = layers_->tls.emplace(layers_->socket, tlsSettings());
  if (!expectHost(tls.native_handle(), host)) return done(asio::error::invalid_argument);
  tls.async_handshake(asio::ssl::stream_base::client, done);
}

void Channel::readSome(void* buffer, std::size_t size, Transferred done) {
  const asio::mutable_buffer space(buffer, size);
  if (layers_->tls) return layers_->tls->async_read_some(space, std::move(done));
  layers_->socket.async_read_some(space, std::move(done));
}

void Channel::write(std::string bytes, Transferred done) {
  const auto content = asio::buffer(layers_->outgoing = std::move(bytes));
  if (layers_->tls) return asio::async_write(*layers_->tls, content, std::move(done));
  asio::async_write(layers_->socket, content, std::move(done));
}

void Channel::close() {
  layers_->resolver.cancel();
  ErrorCode ignored;
  layers_->socket.close(ignored);
}

std::string Channel::explain(ErrorCode error) const {
  if (error == asio::error::connection_refused) return say("connection.refused");
  if (!layers_->tls || error.category() != asio::error::get_ssl_category()) return lowerCase(error.message());
  if (const long verdict = SSL_get_verify_result(layers_->tls->native_handle()); verdict != X509_V_OK)
    return explainCertificate(verdict);
  if (ERR_GET_REASON(error.value()) == SSL_R_WRONG_VERSION_NUMBER) return say("connection.notTls");
  return say("connection.tlsFailed", {{"cause", error.message()}});
}

}  // namespace tileturn::client
