#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/terminal/picture.hpp"
#include "client/terminal/shortcuts.hpp"
#include "client/terminal/summary.hpp"

namespace tileturn::client {

// Everything that full-screen mode shows.
struct Scene {
  const std::optional<Mirror>& room;
  const Invitation& invitation;
  std::vector<Shortcut> shortcuts;
  Instant now;
  bool online = true;
  bool turnedAway = false;
  bool keptWaiting = false;
  std::string prompt;
  std::string warning;
};

// A smaller window gets smaller tiles, then loses the panel, then the title and the keys.
Picture layOut(const Scene& scene, Extent window, Charset charset);

}  // namespace tileturn::client
