#include "tests/bench/load/dialect.hpp"

#include <fmt/format.h>
#include <stdexcept>

namespace tileturn::load {
namespace {

// Colyseus's codes: JOIN_ROOM, and ROOM_DATA_BYTES with a message type of 0.
constexpr std::string_view colyseusJoined = "\x0A";
constexpr std::string_view colyseusBytes{"\x11\x00", 2};
constexpr std::string_view endOfHeader = "\r\n\r\n";

std::string_view more(const Socket& socket) {
  const std::string_view bytes = socket.receive();
  if (bytes.empty()) throw std::runtime_error("the server closed a connection");
  return bytes;
}

std::string stringAfter(std::string_view json, std::string_view quotedNameAndColon) {
  const auto rest = after(json, quotedNameAndColon);
  if (!rest) throw std::runtime_error(fmt::format("there is no {} in {}", quotedNameAndColon, json));
  return std::string(rest->substr(1, rest->find('"', 1) - 1));
}

}  // namespace

std::optional<std::string_view> after(std::string_view json, std::string_view quotedNameAndColon) {
  // Quotes are too common to search by.
  const std::size_t place = json.find(quotedNameAndColon.substr(1));
  if (place == std::string_view::npos) return std::nullopt;
  return json.substr(place + quotedNameAndColon.size() - 1);
}

std::string Dialect::makeRoom(std::string_view settings) {
  return stringAfter(post("/api/rooms", settings), R"("code":)");
}

Socket Dialect::openSocket(const std::string& code) {
  std::string path = "/ws/" + code;
  if (isColyseus_) {
    const std::string seat = post("/matchmake/joinById/" + code, "{}");
    path = fmt::format("/{}/{}?sessionId={}", stringAfter(seat, R"("processId":)"), code,
                       stringAfter(seat, R"("sessionId":)"));
  }
  Socket socket = Socket::connectTo(port_);
  socket.send(
      fmt::format("GET {} HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
                  "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGlsZXR1cm4gdGlsZXMhIQ==\r\n\r\n",
                  path));
  std::string response;
  while (response.find(endOfHeader) == std::string::npos) response += more(socket);
  if (!response.starts_with("HTTP/1.1 101")) throw std::runtime_error("a WebSocket was refused: " + response);
  if (isColyseus_) {
    FrameReader greeting;
    greeting.add(response.substr(response.find(endOfHeader) + endOfHeader.size()));
    while (!greeting.next()) greeting.add(more(socket));
    socket.send(clientFrame(Opcode::binary, colyseusJoined));
  }
  return socket;
}

std::string Dialect::frameOf(std::string_view message) const {
  return isColyseus_ ? clientFrame(Opcode::binary, std::string(colyseusBytes).append(message))
                     : clientFrame(Opcode::text, message);
}

std::string_view Dialect::messageIn(const Frame& frame) const {
  return frame.payload.substr(isColyseus_ ? colyseusBytes.size() : 0);
}

// Every answer is one JSON object, whether its length is given or it comes in a chunk.
std::string Dialect::post(std::string_view path, std::string_view body) {
  api_.send(fmt::format("POST {} HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: {}\r\n\r\n{}", path,
                        body.size(), body));
  std::string response;
  while (!response.ends_with('}') && !response.ends_with("}\r\n0\r\n\r\n")) response += more(api_);
  if (!response.starts_with("HTTP/1.1 20")) throw std::runtime_error("a request was refused: " + response);
  return response;
}

}  // namespace tileturn::load
