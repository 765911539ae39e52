#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace tileturn::client {

// A short private file that one client holds at a time. The hold ends with the process, however that ends.
class HeldFile {
 public:
  enum class IfMissing { create, giveUp };

  // Empty if another client holds it, or it cannot be written.
  static std::optional<HeldFile> hold(const std::filesystem::path& path, IfMissing ifMissing);

  HeldFile(HeldFile&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  HeldFile& operator=(HeldFile&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~HeldFile();

  std::string read() const;
  bool write(std::string_view text) const;

 private:
  explicit HeldFile(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

}  // namespace tileturn::client
