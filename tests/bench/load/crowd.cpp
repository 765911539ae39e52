#include "tests/bench/load/crowd.hpp"

#include <fmt/format.h>
#include <stdexcept>

namespace tileturn::load {
namespace {

using namespace std::chrono_literals;

constexpr int joinsAtOnce = 100;
constexpr int mostMovesInRoom = 15'000;  // Within a round's limit.
constexpr Clock::duration patience = 30s;

}  // namespace

// Seat by seat, so that the order of turns is known.
void Crowd::addRooms(int count) {
  for (int left = count; left > 0; left -= joinsAtOnce) {
    const std::size_t first = rooms_.size();
    for (int made = 0; made < std::min(left, joinsAtOnce); ++made) {
      Room& room = rooms_.emplace_back(Room{Game(random_)});
      room.code = dialect_.makeRoom(room.game.settings(votes_));
    }
    for (int seat = 0; seat < Game::seats; ++seat) {
      for (std::size_t index = first; index < rooms_.size(); ++index) join(rooms_[index], true);
      serveUntil([this] { return messagesAwaited_ == 0; }, Clock::now());
    }
  }
}

void Crowd::addSpectatorsToFirstRoom(int count) {
  for (int left = count; left > 0; left -= joinsAtOnce) {
    for (int joined = 0; joined < std::min(left, joinsAtOnce); ++joined) join(rooms_.at(0), false);
    serveUntil([this] { return messagesAwaited_ == 0; }, Clock::now());
  }
}

Tally Crowd::play(Clock::duration length, Clock::duration interval) {
  const Clock::time_point start = Clock::now();
  interval_ = interval;
  end_ = start + length;
  for (int index = 0; Room & room : rooms_) schedule(room, start + interval * index++ / std::ssize(rooms_));
  serveUntil([this] { return turns_.empty() && messagesAwaited_ == 0; }, end_);
  return std::exchange(tally_, {});
}

void Crowd::idle(Clock::duration length) {
  const Clock::time_point end = Clock::now() + length;
  serveUntil([end] { return Clock::now() >= end; }, end);
}

void Crowd::join(Room& room, bool isPlayer) {
  Member& member = members_.emplace_back(Member{dialect_.openSocket(room.code), room, isPlayer});
  room.members.push_back(&member);
  (isPlayer ? players_ : spectators_).watch(member.socket, &member);
  member.socket.send(dialect_.frameOf(
      isPlayer ? fmt::format(R"({{"type":"join","protocol":1,"name":"Player {}"}})", room.members.size())
               : R"({"type":"join","protocol":1,"role":"spectator"})"));
  ++messagesAwaited_;
}

void Crowd::serveUntil(const std::function<bool()>& isDone, Clock::time_point latest) {
  while (!isDone()) {
    if (Clock::now() > latest + patience)
      throw std::runtime_error(fmt::format("{} messages never came", messagesAwaited_));
    bool busy = false;
    for (Poller* poller : {&players_, &spectators_}) {
      for (const epoll_event& event : poller->ready()) {
        read(*static_cast<Member*>(event.data.ptr));
        sendWhatIsDue();
        busy = true;
      }
    }
    sendWhatIsDue();
    if (!busy)
      waitForEither(players_, spectators_, turns_.empty() ? 10ms : turns_.top().first - Clock::now());
  }
}

void Crowd::schedule(Room& room, Clock::time_point due) {
  if (due < end_ && room.game.moves() < mostMovesInRoom) turns_.emplace(due, &room);
}

void Crowd::sendWhatIsDue() {
  while (!turns_.empty() && turns_.top().first <= Clock::now()) {
    const auto [due, room] = turns_.top();
    turns_.pop();
    const Member& mover = *room->members.at(room->game.mover());
    mover.socket.send(dialect_.frameOf(room->game.play(random_, due)));
    room->playersYetToHear = Game::seats;
    messagesAwaited_ += std::ssize(room->members);
    ++tally_.moves;
  }
}

void Crowd::read(Member& member) {
  const std::string_view bytes = member.socket.receive();
  const Clock::time_point now = Clock::now();
  if (bytes.empty()) throw std::runtime_error("the server dropped a connection");
  member.frames.add(bytes);
  while (const auto frame = member.frames.next()) {
    if (frame->opcode == Opcode::close) throw std::runtime_error("the server closed a connection");
    if (frame->opcode == Opcode::ping) {
      member.socket.send(clientFrame(Opcode::pong, frame->payload));
    } else {
      hear(member, dialect_.messageIn(*frame), now);
    }
  }
}

void Crowd::hear(Member& member, std::string_view message, Clock::time_point now) {
  const bool answersVote = votes_ && !member.isPlayer &&
                           (message.starts_with(R"({"type":"reply")") || after(message, R"("code":"stale")"));
  if (answersVote || message.starts_with(R"({"type":"welcome")")) {
    --messagesAwaited_;
    return;
  }
  Room& room = member.room;
  for (int moves = room.game.movesIn(message, member.heard); moves > 0; --moves) {
    const Clock::time_point due = room.game.dueOf(member.heard++);
    --messagesAwaited_;
    (member.isPlayer ? tally_.playerDelays : tally_.spectatorDelays).push_back(now - due);
    if (!member.isPlayer && votes_ && moves == 1) {
      member.socket.send(dialect_.frameOf(room.game.voteAfter(member.heard)));
      ++messagesAwaited_;
    }
    if (!member.isPlayer) continue;
    tally_.deliveredBytes += std::ssize(message);
    if (--room.playersYetToHear == 0) schedule(room, interval_ == 0s ? now : due + interval_);
  }
}

}  // namespace tileturn::load
