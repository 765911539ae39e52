#include "client/core/held_file.hpp"

#include <array>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace tileturn::client {

std::optional<HeldFile> HeldFile::hold(const std::filesystem::path& path, IfMissing ifMissing) {
  const int flags = O_RDWR | O_CLOEXEC | O_NOFOLLOW | (ifMissing == IfMissing::create ? O_CREAT : 0);
  HeldFile file(::open(path.c_str(), flags, S_IRUSR | S_IWUSR));
  if (file.descriptor_ < 0 || ::flock(file.descriptor_, LOCK_EX | LOCK_NB) != 0) return std::nullopt;
  return file;
}

HeldFile::~HeldFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
}

std::string HeldFile::read() const {
  constexpr std::size_t mostBytes = 512;
  std::array<char, mostBytes> bytes{};
  const auto count = ::pread(descriptor_, bytes.data(), bytes.size(), 0);
  return count > 0 ? std::string(bytes.data(), static_cast<std::size_t>(count)) : "";
}

bool HeldFile::write(std::string_view text) const {
  return ::pwrite(descriptor_, text.data(), text.size(), 0) == std::ssize(text) &&
         ::ftruncate(descriptor_, std::ssize(text)) == 0;
}

}  // namespace tileturn::client
