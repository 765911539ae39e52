#include "client/tools/files.hpp"

#include <array>
#include <cstdio>
#include <filesystem>
#include <fmt/core.h>
#include <memory>
#include <unistd.h>

#include "common/base/text.hpp"
#include "common/base/text_file.hpp"
#include "common/solver/table_cache.hpp"

namespace tileturn::tools {
namespace {

// Over a million boards.
constexpr std::size_t mostMebibytes = 64;

}  // namespace

bool namesAFile(const std::string& argument) {
  std::error_code ignored;
  return argument == "-" || std::filesystem::exists(argument, ignored);
}

Result<std::string, FileError> readTextFile(const std::string& path) {
  const auto failure = [&](const std::string& cause) {
    return FileError{fmt::format("Cannot read {}: {}.", path == "-" ? "the input" : printable(path), cause)};
  };
  const std::unique_ptr<FILE, int (*)(FILE*)> opened(path == "-" ? nullptr : std::fopen(path.c_str(), "rb"),
                                                     std::fclose);
  FILE* file = path == "-" ? stdin : opened.get();
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (file != nullptr && std::feof(file) == 0 && std::ferror(file) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file));
    if (bytes.size() > mostMebibytes << 20)
      return failure(fmt::format("it is over the limit of {} MiB", mostMebibytes));
  }
  if (file == nullptr || std::ferror(file) != 0) return failure(std::generic_category().message(errno));
  if (bytes.starts_with("PK\x03\x04"))
    return failure("it is a workbook or an archive. Save it as CSV or plain text");
  std::string text = decodeTextFile(bytes);
  if (text.find('\0') != std::string::npos) return failure("it is not a text file");
  return text;
}

solver::FifteenTables loadTables(solver::TableSize size) {
  const auto report = [](const std::string& sentence, bool isFault) {
    if (isFault || isatty(STDERR_FILENO) == 1) fmt::print(stderr, "{}\n", printable(sentence));
  };
  return solver::cachedTables(size, solver::defaultCacheFolder(), report).value();
}

}  // namespace tileturn::tools
