#pragma once

#include "client/terminal/private_board.hpp"
#include "client/terminal/screen/builder.hpp"
#include "client/terminal/screen/command_field.hpp"
#include "client/terminal/screen/drawing/picture.hpp"
#include "client/terminal/screen/reviewer.hpp"
#include "client/terminal/screen/shortcuts.hpp"
#include "client/terminal/wording/reports.hpp"

namespace tileturn::client {

struct Remark {
  std::string text;
  Style style = Style::warning;
};

struct ShownSignal {
  protocol::Signal signal;
  Instant until;
};

// Everything that full-screen mode shows.
struct Scene {
  const std::optional<Mirror>& room;
  Invitation invitation;
  Shortcuts shortcuts;
  Instant now;
  bool online = true;
  bool turnedAway = false;
  bool waitsForSeat = false;
  bool keptWaiting = false;
  std::string prompt;
  Remark remark;
  const CommandField* field = nullptr;  // While it is open.
  const Builder* builder = nullptr;
  const Reviewer* reviewer = nullptr;
  std::optional<Report> sheet;
  int sheetPage = 0;  // Both count the pages turned, whatever their number in this window.
  int tablesPage = 0;
  const PrivateBoard* privateBoard = nullptr;  // While it is on show.
  std::vector<ShownSignal> signals;            // Newest first.
  bool turnIsComing = false;                   // It is here, but keys are not yet taken as real moves.
  bool rowColours = false;
  bool coachHidden = false;
};

// A smaller window gets smaller tiles, then loses the panel, then the title and the keys.
Picture layOut(const Scene& scene, Extent window, Charset charset);

}  // namespace tileturn::client
