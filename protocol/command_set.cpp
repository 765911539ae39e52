#include "protocol/command_set.hpp"

#include <map>

namespace tileturn::protocol {
namespace {

const std::map<std::string_view, std::size_t>& indexesByType() {
  static const auto indexes = [] {
    std::map<std::string_view, std::size_t> made;
    forEachAlternative<Action>([&](const auto& command) { made.emplace(command.type, made.size()); });
    return made;
  }();
  return indexes;
}

}  // namespace

bool CommandSet::has(std::string_view type) const {
  return indexesByType().contains(type) && bits_[indexesByType().at(type)];
}

void CommandSet::add(std::string_view type) {
  if (indexesByType().contains(type)) bits_.set(indexesByType().at(type));
}

std::vector<std::string_view> CommandSet::sortedTypes() const {
  std::vector<std::string_view> types;
  types.reserve(bits_.count());
  for (const auto& [type, index] : indexesByType()) {
    if (bits_[index]) types.push_back(type);
  }
  return types;
}

}  // namespace tileturn::protocol
