#include "server/app/logging.hpp"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "common/base/text.hpp"
#include "protocol/json/writer.hpp"

namespace tileturn::app {
namespace {

constexpr const char* jsonLogger = "json";

class MessageAsJson final : public spdlog::custom_flag_formatter {
 public:
  void format(const spdlog::details::log_msg& entry, const std::tm& /*time*/,
              spdlog::memory_buf_t& line) override {
    protocol::JsonWriter json;
    json.value(printable({entry.payload.data(), entry.payload.size()}));
    line.append(json.take());
  }

  std::unique_ptr<custom_flag_formatter> clone() const override { return std::make_unique<MessageAsJson>(); }
};

}  // namespace

void startLogging(const Options& options) {
  spdlog::set_default_logger(spdlog::stderr_color_mt(options.logFormat));
  spdlog::set_level(spdlog::level::from_str(options.logLevel));
  if (options.logFormat != jsonLogger) return spdlog::set_pattern("%Y-%m-%d %H:%M:%S.%e %^%-5l%$ %v");
  auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
  formatter->add_flag<MessageAsJson>('*').set_pattern(
      R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%*})");
  spdlog::set_formatter(std::move(formatter));
}

void logLastWords(const std::string& cause) {
  spdlog::get(jsonLogger) ? spdlog::error("{}", cause) : fmt::print(stderr, "tileturn-server: {}\n", cause);
}

}  // namespace tileturn::app
