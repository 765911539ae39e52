#include "server/engine/members/crowd_feed.hpp"

namespace tileturn::engine {

CrowdFeed::CrowdFeed(Loop& loop, const std::vector<ClientPtr>& clients)
    : loop_(loop),
      pass_(
          loop, clients, clientsAtOnce, [](const ClientPtr& client) { client->catchUp(); },
          [this] { endPass(); }),
      alarm_(loop.makeAlarm([this] { beginPass(); })) {}

void CrowdFeed::noteNews() {
  hasNews_ = true;
  if (!std::exchange(isBusy_, true)) alarm_->set(std::max(nextPass_, loop_.now()));
}

void CrowdFeed::beginPass() {
  hasNews_ = false;
  nextPass_ = loop_.now() + betweenPasses;
  pass_.begin();
}

void CrowdFeed::endPass() {
  isBusy_ = false;
  if (hasNews_) noteNews();
}

}  // namespace tileturn::engine
