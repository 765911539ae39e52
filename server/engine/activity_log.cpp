#include "server/engine/activity_log.hpp"

#include <spdlog/spdlog.h>

#include "common/base/overloaded.hpp"

namespace tileturn::engine {

void reportActivity(const RoomCode& code, const protocol::Events& events, Metrics& metrics) {
  const auto describe = Overloaded{
      [&](const protocol::MoveEvent& event) {
        ++metrics.moves;
        if (!spdlog::should_log(spdlog::level::debug)) return;
        spdlog::debug("room {}: {} {} {} by {}", code.text(), spell(event.kind), event.move.tile,
                      spell(event.move.direction), event.player.text());
      },
      [&](const protocol::PlayerEvent& event) {
        spdlog::info("room {}: {} {}", code.text(), event.player.text(), spell(event.type));
      },
      [&](const protocol::PhaseEvent& event) {
        spdlog::info("room {}: round {}", code.text(), spell(event.type));
      },
      [&](const protocol::EndedEvent& event) {
        spdlog::info("room {}: round ended, {}", code.text(), spell(event.outcome));
      },
      [](const auto& /*routine*/) {},
  };
  for (const protocol::Event& event : events) std::visit(describe, event);
}

}  // namespace tileturn::engine
