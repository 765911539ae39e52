#include "protocol/settings.hpp"

#include <any>
#include <map>

namespace tileturn::protocol {

Settings withChange(Settings settings, const SettingsChange& change) {
  std::map<std::string_view, std::any> named;
  Form gather([&]<typename Member, typename When>(const Field<Member, When>& field) {
    if (const auto& value = change.*field.member) named[field.name] = *value;
  });
  SettingsChange::describe(gather);
  Form assign([&]<typename Value, typename When>(const Field<Value Settings::*, When>& field) {
    if (named.contains(field.name)) settings.*field.member = std::any_cast<Value>(named[field.name]);
  });
  Settings::describe(assign);
  return settings;
}

}  // namespace tileturn::protocol
