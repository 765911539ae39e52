#include "protocol/settings.hpp"

#include <any>
#include <map>

namespace tileturn::protocol {
namespace {

// Calls `visit` with the members of the two that stand for each setting.
template <typename Whole, typename Change>
void forEachSetting(Whole& settings, Change& change, auto visit) {
  std::map<std::string_view, std::any> members;
  Form gather([&]<typename Member, typename When>(const Field<Member, When>& field) {
    members[field.name] = field.member;
  });
  SettingsChange::describe(gather);
  Form pair([&]<typename Value, typename When>(const Field<Value Settings::*, When>& field) {
    visit(settings.*field.member,
          change.*std::any_cast<std::optional<Value> SettingsChange::*>(members.at(field.name)));
  });
  Settings::describe(pair);
}

}  // namespace

Settings withChange(Settings settings, const SettingsChange& change) {
  forEachSetting(settings, change, [](auto& value, const auto& named) {
    if (named) value = *named;
  });
  return settings;
}

SettingsChange changeNaming(const Settings& settings) {
  SettingsChange change;
  forEachSetting(settings, change, [](const auto& value, auto& named) { named.emplace(value); });
  return change;
}

}  // namespace tileturn::protocol
