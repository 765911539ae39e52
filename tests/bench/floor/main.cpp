// The least that any server could do for a move: one read, and one write to each member of the room. It
// neither parses nor checks, and sends the move back padded to the number of bytes that it is given.
#include <cstdio>
#include <deque>
#include <fmt/format.h>
#include <list>

#include "tests/bench/load/frames.hpp"
#include "tests/bench/load/sockets.hpp"

namespace tileturn::load {
namespace {

struct FloorPeer {
  Socket socket;
  std::vector<const Socket*>* room = nullptr;
  FrameReader frames;
};

class Floor {
 public:
  explicit Floor(std::size_t messageBytes) : messageBytes_(messageBytes) {}

  // Until a member leaves, which is the end of a run.
  void run() {
    poller_.watch(listener_, nullptr);
    fmt::print("listening on http://127.0.0.1:{}\n", listener_.port());
    std::fflush(stdout);
    for (;;) {
      for (const epoll_event& event : poller_.ready(-1)) {
        if (auto* peer = static_cast<FloorPeer*>(event.data.ptr)) {
          if (!serve(*peer)) return;
        } else {
          FloorPeer& newcomer = peers_.emplace_back(FloorPeer{listener_.accept()});
          poller_.watch(newcomer.socket, &newcomer);
        }
      }
    }
  }

 private:
  bool serve(FloorPeer& peer) {
    const std::string_view bytes = peer.socket.receive();
    if (bytes.empty()) return false;
    if (peer.room == nullptr) {
      answerRequest(peer, bytes);
      return true;
    }
    peer.frames.add(bytes);
    while (const auto frame = peer.frames.next()) {
      if (frame->payload.starts_with(R"({"type":"join")")) {
        peer.socket.send(serverFrame(R"({"type":"welcome"})"));
        continue;
      }
      std::string message(frame->payload);
      message.resize(std::max(message.size(), messageBytes_), ' ');
      const std::string update = serverFrame(message);
      for (const Socket* member : *peer.room) member->send(update);
    }
    return true;
  }

  // The load generator writes each request at once, and waits for the answer.
  void answerRequest(FloorPeer& peer, std::string_view request) {
    if (request.starts_with("POST")) {
      const std::string body = fmt::format(R"({{"code":"{}"}})", rooms_.size());
      rooms_.emplace_back();
      return peer.socket.send(
          fmt::format("HTTP/1.1 201 Created\r\nContent-Length: {}\r\n\r\n{}", body.size(), body));
    }
    peer.room = &rooms_.at(std::stoul(std::string(request.substr(std::string_view("GET /ws/").size()))));
    peer.room->push_back(&peer.socket);
    peer.socket.send("HTTP/1.1 101 Switching Protocols\r\n\r\n");
  }

  std::size_t messageBytes_;
  Socket listener_ = Socket::listen();
  Poller poller_{1024};
  std::list<FloorPeer> peers_;
  std::deque<std::vector<const Socket*>> rooms_;
};

}  // namespace
}  // namespace tileturn::load

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("give the number of bytes in an update");
  tileturn::load::raiseOpenFileLimit();
  tileturn::load::Floor(std::stoul(argv[1])).run();
} catch (const std::exception& error) {
  std::fprintf(stderr, "floor: %s\n", error.what());
  return 1;
}
