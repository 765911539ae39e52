#include "client/tools/files.hpp"

#include <array>
#include <fcntl.h>
#include <filesystem>
#include <fmt/format.h>
#include <unistd.h>
#include <utility>

#include "common/base/text.hpp"
#include "common/solver/fifteen/table_cache.hpp"

namespace tileturn::tools {

bool namesAFile(const std::string& argument) {
  std::error_code ignored;
  return argument == "-" || std::filesystem::exists(argument, ignored);
}

TextInput::TextInput(std::string path)
    : path_(std::move(path)),
      descriptor_(path_ == "-" ? STDIN_FILENO : ::open(path_.c_str(), O_RDONLY | O_CLOEXEC)) {
  if (descriptor_ < 0) fail("tool.cannotRead", {{"cause", std::generic_category().message(errno)}});
}

TextInput::~TextInput() {
  if (descriptor_ > STDIN_FILENO) ::close(descriptor_);
}

std::string TextInput::read() {
  std::array<char, 1 << 16> block{};
  while (!ended_) {
    const ssize_t count = ::read(descriptor_, block.data(), block.size());
    if (count < 0) {
      fail("tool.cannotRead", {{"cause", std::generic_category().message(errno)}});
      break;
    }
    ended_ = count == 0;
    const std::string_view bytes(block.data(), count);
    std::string text = decoder_.decode(bytes);
    if (!std::exchange(begun_, true) && bytes.starts_with("PK\x03\x04")) {
      fail("tool.isArchive");
    } else if (text.find('\0') != std::string::npos) {
      fail("tool.notText");
    } else if (!text.empty()) {
      return text;
    }
  }
  return "";
}

void TextInput::fail(std::string key, Arguments facts) {
  facts.push_back({"file", path_ == "-" ? Fact(phrase("tool.standardInput")) : printable(path_)});
  failure_ = phrase(std::move(key), std::move(facts));
  ended_ = true;
}

solver::FifteenTables loadTables(solver::TableSize size) {
  const auto report = [](const std::string& sentence, bool isFault) {
    if (isFault || isatty(STDERR_FILENO) == 1) fmt::print(stderr, "{}\n", printable(sentence));
  };
  return solver::cachedTables(size, solver::defaultCacheFolder(), report).value();
}

}  // namespace tileturn::tools
