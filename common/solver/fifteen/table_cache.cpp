#include "common/solver/fifteen/table_cache.hpp"

#include <cstdlib>
#include <cstring>
#include <fmt/format.h>
#include <fstream>
#include <unistd.h>
#include <xxhash.h>

// A file is each pattern's words, then a checksum of them. Its name changes whenever their meaning does.
namespace tileturn::solver {
namespace {

namespace fs = std::filesystem;

std::uint64_t checksumOf(const FifteenTables& tables) {
  std::uint64_t checksum = 0;
  for (const PatternTable& pattern : tables.patterns) {
    checksum = XXH3_64bits_withSeed(pattern.words().data(), pattern.words().size_bytes(), checksum);
  }
  return checksum;
}

std::optional<FifteenTables> read(TableSize size, const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  const auto readInto = [&](std::span<std::uint64_t> words) {
    file.read(reinterpret_cast<char*>(words.data()), static_cast<std::streamsize>(words.size_bytes()));
  };
  FifteenTables tables = FifteenTables::blank(size);
  for (PatternTable& pattern : tables.patterns) readInto(pattern.words());
  std::uint64_t checksum = 0;
  readInto({&checksum, 1});
  if (!file || checksum != checksumOf(tables)) return std::nullopt;
  return tables;
}

// By way of another name, so that a second program never reads half of it.
std::error_code save(const FifteenTables& tables, const fs::path& path) {
  std::error_code error;
  fs::create_directories(path.parent_path(), error);
  if (error) return error;
  const fs::path partial = fmt::format("{}.{}", path.string(), getpid());
  std::ofstream file(partial, std::ios::binary);
  const auto write = [&](std::span<const std::uint64_t> words) {
    file.write(reinterpret_cast<const char*>(words.data()), static_cast<std::streamsize>(words.size_bytes()));
  };
  for (const PatternTable& pattern : tables.patterns) write(pattern.words());
  const std::uint64_t checksum = checksumOf(tables);
  write({&checksum, 1});
  file.close();
  if (file) {
    fs::rename(partial, path, error);
  } else {
    error = {errno, std::generic_category()};
  }
  std::error_code ignored;
  fs::remove(partial, ignored);
  return error;
}

}  // namespace

std::optional<fs::path> defaultCacheFolder() {
  if (const char* cache = std::getenv("XDG_CACHE_HOME"); cache != nullptr && *cache == '/')
    return fs::path(cache) / "tileturn";
  if (const char* home = std::getenv("HOME"); home != nullptr && *home == '/')
    return fs::path(home) / ".cache/tileturn";
  return std::nullopt;
}

std::optional<FifteenTables> cachedTables(TableSize size, const std::optional<fs::path>& folder,
                                          const CacheReport& report, const std::stop_token& stop) {
  const fs::path path =
      folder.value_or("") / (size == TableSize::large ? "fifteen-8-7.v1" : "fifteen-7-1-7.v1");
  std::error_code ignored;
  if (folder && fs::exists(path, ignored)) {
    if (auto tables = read(size, path)) return tables;
    report(fmt::format("The 4×4 tables in {} are damaged. Building them again.", path.string()), true);
  } else {
    report("Building the 4×4 tables, which takes a few seconds the first time.", false);
  }
  auto tables = FifteenTables::build(size, stop);
  if (const auto error = tables && folder ? save(*tables, path) : std::error_code()) {
    report(fmt::format("Could not keep the tables in {}: {}.", path.string(), error.message()), true);
  }
  return tables;
}

}  // namespace tileturn::solver
