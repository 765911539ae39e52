#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "client/core/link.hpp"
#include "client/core/mirror.hpp"
#include "client/core/notices.hpp"
#include "client/core/outbox.hpp"
#include "client/core/pacing.hpp"

namespace tileturn::client {

// One member's stay in a room or at a workshop's tables, across any number of connections. It does no I/O and
// reads no clock but the one it is given.
class Session final : private Link::Listener {
 public:
  static constexpr protocol::Seconds timeToJoin{10};
  static constexpr int triesToJoin = 3;
  static constexpr protocol::Seconds betweenTriesForSeat{3};
  static constexpr protocol::Seconds silenceBeforePing{4};
  static constexpr protocol::Seconds silenceBeforeDrop{12};

  // Opens the link at once. Each join is sent if the tokens of the one before are refused. A player whose
  // token has no seat sits down again. The seed spreads out the attempts to reconnect.
  Session(Link& link, std::vector<protocol::Join> joins, Clock clock, std::uint64_t seed);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() override { link_.close(); }

  // The token is known to be this person's, so they sit down again under the name that they last had in the
  // room. Under another, they would be a new player.
  void returnAsSamePerson() { isSamePerson_ = true; }

  // If turned away, it keeps asking, since a workshop's host can make room.
  void waitForSeat() { waitsForSeat_ = true; }

  // To be called several times a second.
  void tick();

  // While offline, the command waits for the next connection.
  void submit(protocol::Action action, std::optional<int> table = std::nullopt);

  // Takes up the offer made by TableFull.
  void watchInstead();

  std::vector<Notice> takeNotices() { return std::exchange(notices_, {}); }

  // Empty until the first welcome, and kept while offline.
  const std::optional<Mirror>& mirror() const { return mirror_; }

  // The room once this member's unanswered commands are taken, if there are some and all are sure slides.
  std::optional<Mirror> foreseen() const;

  // What brings this member back. Empty until there is one.
  std::string token() const { return join_.token.value_or(""); }
  const std::optional<std::string>& hostToken() const { return join_.hostToken; }

  // Who that token is for: the name joined with, until someone else sits down here.
  const std::optional<std::string>& name() const { return join_.name; }

  // How many commands the server may never have had, besides one to leave.
  int unconfirmed() const;

  // Whether the server may have given a seat that the mirror does not show yet.
  bool awaitsSeat() const;

  bool isOnline() const { return stage_ == Stage::online; }
  bool isTurnedAway() const { return wasTurnedAway_; }
  bool waitsForSeat() const { return waitsForSeat_; }
  bool isSettled() const { return outbox_.pending().empty(); }
  Instant now() const { return clock_(); }

 private:
  enum class Stage { joining, online, waitingToRetry, turnedAway, failed };

  void opened() override;
  void received(std::string_view text) override;
  void closed(const std::string& reason, int closeCode) override;

  void handle(protocol::Welcome& welcome);
  void handle(protocol::Update& update);
  void handle(const protocol::Reply& reply);
  void handle(const protocol::Signal& signal);
  void handle(const protocol::Overview& overview);
  void handle(const protocol::Error& error);
  void handle(protocol::UnknownMessage /*message*/) {}

  void refuse(const protocol::Error& error);
  void follow(const Mirror& known, const protocol::Welcome& welcome);
  void takeBackLostMoves(const Mirror& known, const protocol::Welcome& welcome);
  void leaveTable();
  void announceArrival();
  void takeNextJoin();
  void turnAway();
  void connect();
  void flush();
  void drop(const std::string& reason);
  void fail(std::string message);

  Link& link_;
  std::vector<protocol::Join> laterJoins_;
  protocol::Join join_;
  Clock clock_;
  Backoff backoff_;
  Throttle throttle_;
  Outbox outbox_;
  std::optional<Mirror> mirror_;
  std::vector<Notice> notices_;
  Stage stage_ = Stage::joining;
  int failedFirstJoins_ = 0;
  bool isSamePerson_ = false;
  bool waitsForSeat_ = false;
  bool wasTurnedAway_ = false;  // And has not been let in since.
  bool arrived_ = false;        // Joined waits for a seat that is being taken again.
  Instant deadline_;            // To be welcomed, to hear something or to try again, by stage.
  std::optional<Instant> pingAt_;
};

}  // namespace tileturn::client
