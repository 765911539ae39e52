#include "client/core/seat_memory.hpp"

#include <cstdint>
#include <cstdlib>
#include <fmt/format.h>
#include <unistd.h>

#include "common/base/text.hpp"

namespace tileturn::client {

namespace fs = std::filesystem;
using enum HeldFile::IfMissing;

namespace {

// More than a table's seats, since those who gave theirs up may still be watching.
constexpr int mostNamesakes = 16;

// FNV-1a, since std::hash may differ between builds.
std::uint64_t digestOf(std::string_view text) {
  constexpr std::uint64_t basis = 0xCBF29CE484222325;
  constexpr std::uint64_t prime = 0x100000001B3;
  std::uint64_t digest = basis;
  for (const char byte : text) digest = (digest ^ static_cast<unsigned char>(byte)) * prime;
  return digest;
}

bool makePrivateFolder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (!error) fs::permissions(folder, fs::perms::owner_all, error);
  return !error && ::access(folder.c_str(), W_OK) == 0;
}

void prune(const fs::path& folder) {
  const auto oldest = fs::file_time_type::clock::now() - SeatMemory::keptFor;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); !error && entry != end(entry); entry.increment(error)) {
    std::error_code unusable;
    if (entry->last_write_time(unusable) >= oldest || unusable) continue;
    if (const auto held = HeldFile::hold(entry->path(), giveUp)) fs::remove(entry->path(), unusable);
  }
}

// A damaged file must give a join that the server can read, and so refuse.
std::optional<std::string> tokenIn(const std::optional<HeldFile>& file) {
  const std::string token = file ? printable(file->read()) : "";
  return token.empty() ? std::nullopt : std::optional(token);
}

}  // namespace

std::optional<fs::path> seatFolder() {
  for (const auto& [variable, below] :
       {std::pair{"XDG_STATE_HOME", "tileturn/seats"}, {"HOME", ".local/state/tileturn/seats"}}) {
    const char* const base = std::getenv(variable);
    if (base != nullptr && *base == '/') return fs::path(base) / below;
  }
  return std::nullopt;
}

SeatMemory::SeatMemory(const std::optional<fs::path>& folder, std::string_view room, std::string_view name)
    : name_(name) {
  if (!folder || !makePrivateFolder(*folder)) return;
  prune(*folder);
  roomStem_ = *folder / fmt::format("{:016x}", digestOf(room));
}

std::optional<std::string> SeatMemory::recallToken() {
  for (int slot = 0; slot < mostNamesakes && !seat_; ++slot) seat_ = hold(std::to_string(slot), giveUp);
  return tokenIn(seat_);
}

std::optional<std::string> SeatMemory::recallHostToken() {
  if (!host_) host_ = hold("host", giveUp);
  auto token = tokenIn(host_);
  if (token) keepHostToken(*token);  // Writing it again puts off its pruning.
  return token;
}

void SeatMemory::keepToken(const std::string& token) {
  if (std::exchange(kept_, token) == token) return;
  for (int slot = 0; slot < mostNamesakes && !seat_; ++slot) {
    seat_ = hold(std::to_string(slot), create);
    if (tokenIn(seat_)) seat_.reset();
  }
  if (seat_) seat_->write(token);
}

void SeatMemory::keepHostToken(const std::string& token) {
  if (!host_) host_ = hold("host", create);
  if (host_) host_->write(token);
}

void SeatMemory::handOverTo(std::string_view name) {
  if (seat_) seat_->write("");
  seat_.reset();
  kept_.clear();
  name_ = name;
}

std::optional<HeldFile> SeatMemory::hold(std::string_view suffix, HeldFile::IfMissing ifMissing) const {
  if (!roomStem_) return std::nullopt;
  return HeldFile::hold(fmt::format("{}-{:016x}.{}", roomStem_->string(), digestOf(name_), suffix),
                        ifMissing);
}

}  // namespace tileturn::client
