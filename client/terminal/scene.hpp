#pragma once

#include <optional>
#include <string>

#include "client/terminal/builder.hpp"
#include "client/terminal/command_field.hpp"
#include "client/terminal/picture.hpp"
#include "client/terminal/reports.hpp"
#include "client/terminal/reviewer.hpp"
#include "client/terminal/shortcuts.hpp"

namespace tileturn::client {

struct Remark {
  std::string text;
  Style style = Style::warning;
};

// Everything that full-screen mode shows.
struct Scene {
  const std::optional<Mirror>& room;
  Invitation invitation;
  Shortcuts shortcuts;
  Instant now;
  bool online = true;
  bool turnedAway = false;
  bool keptWaiting = false;
  std::string prompt;
  Remark remark;
  const CommandField* field = nullptr;  // While it is open.
  const Builder* builder = nullptr;
  const Reviewer* reviewer = nullptr;
  std::optional<Report> sheet;
  int sheetPage = 0;  // Both count the pages turned, whatever their number in this window.
  int tablesPage = 0;
};

}  // namespace tileturn::client
