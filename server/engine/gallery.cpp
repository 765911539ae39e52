#include "server/engine/gallery.hpp"

namespace tileturn::engine {

Gallery::Gallery(Loop& loop, const std::vector<ClientPtr>& clients)
    : loop_(loop),
      pass_(
          loop, clients, clientsAtOnce, [](const ClientPtr& client) { client->catchUp(); },
          [this] { endPass(); }),
      alarm_(loop.makeAlarm([this] { beginPass(); })) {}

void Gallery::noteNews() {
  hasNews_ = true;
  if (!std::exchange(isBusy_, true)) alarm_->set(std::max(nextPass_, loop_.now()));
}

void Gallery::beginPass() {
  hasNews_ = false;
  nextPass_ = loop_.now() + betweenPasses;
  pass_.begin();
}

void Gallery::endPass() {
  isBusy_ = false;
  if (hasNews_) noteNews();
}

}  // namespace tileturn::engine
