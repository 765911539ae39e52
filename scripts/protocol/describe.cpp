// Prints the protocol's descriptions as JSON Schema definitions, for generate.mjs to share out.
#include <boost/core/demangle.hpp>
#include <iostream>
#include <nlohmann/json.hpp>
#include <regex>
#include <set>

#include "protocol/choices.hpp"
#include "protocol/codec.hpp"
#include "protocol/json/form_writer.hpp"
#include "protocol/room_code.hpp"

namespace tileturn::protocol {
namespace {

using Json = nlohmann::ordered_json;

Json reference(const std::string& name) {
  return {{"$ref", "#/$defs/" + name}};
}

Json integer(std::int64_t least, std::int64_t most) {
  return {{"type", "integer"}, {"minimum", least}, {"maximum", most}};
}

Json asJson(const auto& value) {
  FormWriter<Wire> writer;
  writer.write(value);
  return Json::parse(writer.json.take());
}

// Coach::Show gives "coachShow".
template <typename Value>
std::string nameOf() {
  if (std::same_as<Value, Settings>) return "settings";
  if (std::same_as<Value, SettingsChange>) return "settingsChange";
  std::string name = boost::core::demangle(typeid(Value).name());
  name = std::regex_replace(name, std::regex("tileturn::|protocol::|::"), "");
  name.front() = static_cast<char>(std::tolower(name.front()));
  return name;
}

// The values that are not structs or enums.
Json plainDefinitions() {
  Json sizes = Json::array();
  for (const SizeChoice& each : choices().sizes)
    sizes.push_back({{"minItems", each.size * each.size}, {"maxItems", each.size * each.size}});
  Json commands = Json::array();
  forEachAlternative<Action>([&](const auto& command) { commands.push_back(command.type); });
  return {
      {"count", {{"type", "integer"}, {"minimum", 0}}},
      {"seconds", integer(anySeconds.least, anySeconds.most)},
      {"tile", integer(1, Board::maxSquares - 1)},
      {"tableNumber", integer(1, limits::tables)},
      {"member", {{"type", "string"}, {"minLength", 1}}},
      {"name", {{"type", "string"}, {"minLength", 1}, {"maxLength", limits::nameCharacters}}},
      {"names", {{"type", "object"}, {"additionalProperties", {{"type", "string"}}}}},
      {"title", {{"type", "string"}, {"maxLength", limits::titleCharacters}}},
      {"roomCode", {{"type", "string"}, {"pattern", "^[A-Z0-9]{" + std::to_string(RoomCode::length) + "}$"}}},
      {"board",
       {{"type", "array"},
        {"items", integer(0, Board::maxSquares - 1)},
        {"uniqueItems", true},
        {"anyOf", sizes}}},
      {"givenBoard", {{"anyOf", {{{"type", "string"}}, {{"type", "array"}}}}}},
      {"commandType", {{"enum", commands}}},
  };
}

class Describer {
 public:
  Json definitions = plainDefinitions();
  bool inRequest = false;

  template <typename Value>
  Json schemaOf(Kind kind = {}) {
    if constexpr (std::same_as<Value, bool>) {
      return {{"type", "boolean"}};
    } else if constexpr (std::integral<Value> || isA<Value, std::chrono::duration>) {
      if (kind.range) return integer(kind.range->least, kind.range->most);
      return reference(kind.as == As::tile ? "tile" : kind.as == As::tableNumber ? "tableNumber" : "count");
    } else if constexpr (std::same_as<Value, std::string>) {
      if (kind.as == As::name || kind.as == As::givenName) return reference("name");
      if (kind.as == As::title) return reference("title");
      if (kind.as == As::roomCode) return reference("roomCode");
      return {{"type", "string"}};
    } else if constexpr (std::same_as<Value, MemberId>) {
      return reference("member");
    } else if constexpr (std::same_as<Value, Board>) {
      return reference(inRequest ? "givenBoard" : "board");
    } else if constexpr (std::same_as<Value, Names>) {
      return reference("names");
    } else if constexpr (std::same_as<Value, Arguments>) {
      return {{"type", "object"}};
    } else if constexpr (std::same_as<Value, CommandSet>) {
      return {{"type", "array"}, {"items", reference("commandType")}};
    } else if constexpr (std::same_as<Value, PuzzleChoice>) {
      return define("puzzle", puzzle());
    } else if constexpr (std::same_as<Value, Event>) {
      return define("roomEvent", oneOf(Type<Event>{}));
    } else if constexpr (isNullable<Value>) {
      return {{"anyOf", {schemaOf<typename Value::value_type>(kind), {{"type", "null"}}}}};
    } else if constexpr (isA<Value, std::vector>) {
      return {{"type", "array"}, {"items", schemaOf<typename Value::value_type>(kind)}};
    } else if constexpr (isA<Value, std::variant>) {
      return oneOf(Type<Value>{});
    } else if constexpr (std::is_enum_v<Value>) {
      const auto spelt = spellings(Value{});
      return define(nameOf<Value>(),
                    {{"enum", std::vector(spelt.begin(), spelt.end() - std::same_as<Value, ErrorCode>)}});
    } else {
      if (kind.as == As::english) return {{"type", "string"}};
      // A series of settings is one of the settings.
      if (!underWay_.insert(nameOf<Value>()).second) return reference(nameOf<Value>());
      Json object = objectOf<Value>();
      underWay_.erase(nameOf<Value>());
      if (kind.as != As::changes) return define(nameOf<Value>(), object);
      object.erase("required");
      return define(nameOf<Value>() + "Changes", object);
    }
  }

  template <typename Struct>
  Json objectOf() {
    Json object{{"type", "object"}, {"properties", Json::object()}, {"required", Json::array()}};
    if constexpr (HasFixedType<Struct>) add(object, "type", {{"const", Struct::type}}, true);
    if constexpr (requires { Struct::use; }) {
      object["description"] = Struct::use.about;
      object["$comment"] = spell(Struct::use.scope);
      add(object, "id", reference("count"), true);
      if (Struct::use.scope > Scope::room) add(object, "table", reference("tableNumber"), false);
    }
    addFields(object, Type<Struct>{}, true, [&](const About& about) { object["description"] = about.text; });
    if (inRequest) object["additionalProperties"] = false;
    return object;
  }

 private:
  static void add(Json& object, std::string_view name, Json schema, bool isRequired,
                  std::string_view about = {}) {
    if (!about.empty()) schema["description"] = about;
    object["properties"][std::string(name)] = schema;
    if (isRequired) object["required"].push_back(name);
  }

  template <typename Struct>
  void addFields(Json& object, Type<std::optional<Struct>> /*group*/, bool /*isThere*/, auto /*onAbout*/) {
    const std::size_t first = object["properties"].size();
    std::string condition;
    addFields(object, Type<Struct>{}, false, [&](const About& about) { condition = about.text; });
    if (!condition.empty())
      (*std::next(object["properties"].begin(), static_cast<std::ptrdiff_t>(first)))["$comment"] = condition;
  }

  template <typename Struct>
  void addFields(Json& object, Type<Struct> /*type*/, bool isThere, auto onAbout) {
    forEachPart<Wire, Struct>(Overloaded{
        onAbout,
        [&]<typename Member, typename When>(const Field<Member, When>& field) {
          const bool isRequired = isThere && (std::same_as<When, Required> || std::same_as<When, Computed>);
          add(object, field.name, schemaOfField<Struct>(field), isRequired, field.about);
        },
        [&]<typename Owner, typename Value>(const Merged<Value Owner::*>& /*merged*/) {
          addFields(object, Type<Value>{}, isThere, [](const About& /*about*/) {});
        },
        [&](const OneOf& oneOf) {
          for (const auto name : oneOf.names)
            object[oneOf.exclusive ? "oneOf" : "anyOf"].push_back({{"required", {name}}});
        },
    });
  }

  template <typename Struct, typename Member, typename When>
  Json schemaOfField(const Field<Member, When>& field) {
    using Value = std::remove_cvref_t<std::invoke_result_t<Member, const Struct&>>;
    if constexpr (std::same_as<When, UnlessDefault> && isA<Value, std::optional>) {
      return schemaOf<typename Value::value_type>(field.kind);
    } else {
      return schemaOf<Value>(field.kind);
    }
  }

  template <typename Struct, typename Variant, std::size_t index>
  Json schemaOfField(const Field<Alternative<Variant Struct::*, index>, UnlessDefault>& field) {
    return schemaOf<std::variant_alternative_t<index, Variant>>(field.kind);
  }

  template <typename... Each>
  Json oneOf(Type<std::variant<Each...>> /*variant*/) {
    return {{"oneOf", Json::array({schemaOf<Each>()...})}};
  }

  Json puzzle() {
    const bool was = std::exchange(inRequest, true);
    Json given = objectOf<std::monostate>();
    add(given, "board", reference("givenBoard"), true,
        "That board, as an array or in any accepted spelling.");
    Json kinds =
        Json::array({schemaOf<NamedPuzzle>(), objectOf<AtDistance>(), given, objectOf<SlidesFromTarget>()});
    inRequest = was;
    return {{"oneOf", kinds}};
  }

  Json define(const std::string& name, const Json& schema) {
    definitions[name] = schema;
    return reference(name);
  }

  std::set<std::string> underWay_;
};

Json describeAll() {
  Describer describer;
  const auto refer = [&]<typename... Each>(Type<std::tuple<Each...>> /*types*/) {
    return Json::array({describer.schemaOf<Each>()...});
  };
  Json all{
      {"serverMessages", refer(Type<std::tuple<Welcome, Update, Reply, Signal, Error, Overview>>{})},
      {"bodies",
       refer(Type<std::tuple<Choices, CreatedRoom, ServerAddress, RoomInfo, RoomLog, PeopleResults, AnswerKey,
                             MoveCheck, Review, ReviewProgress, ReviewAnswer, HttpError>>{})}};
  describer.inRequest = true;
  for (const Json& body : refer(Type<std::tuple<SettingsChange, WorkshopRequest, CheckRequest>>{}))
    all["bodies"].push_back(body);
  all["join"] = describer.objectOf<Join>();
  forEachAlternative<Action>([&]<typename Command>(const Command& /*command*/) {
    all["commands"].push_back(describer.objectOf<Command>());
  });
  for (const auto& [code, about] : errorCauses) all["errorCauses"][std::string(code)] = about;
  all["choices"] = asJson(choices());
  all["definitions"] = describer.definitions;
  return all;
}

}  // namespace
}  // namespace tileturn::protocol

int main() {  // NOLINT(bugprone-exception-escape): the message of one that escapes is all that is wanted.
  std::cout << tileturn::protocol::describeAll().dump() << '\n';
}
