#include "client/terminal/lines/line_reader.hpp"

#include <array>
#include <cerrno>
#include <unistd.h>
#include <utility>

#include "common/base/text.hpp"

namespace tileturn::client {

void LineReader::read() {
  std::array<char, 4096> buffer{};
  const auto count = ::read(descriptor_, buffer.data(), buffer.size());
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return;
  if (count <= 0) {
    closed_ = true;
    return endLine();
  }
  for (const char byte : std::string_view(buffer.data(), count)) {
    if (byte == '\n') {
      endLine();
    } else if (partial_.size() <= longestLineBytes) {
      partial_ += byte;
    }
  }
}

void LineReader::endLine() {
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (partial_.size() > longestLineBytes) return lines_.push_back(std::exchange(partial_, {}));
  if (partial_.starts_with(byteOrderMark)) partial_.erase(0, byteOrderMark.size());
  if (const std::string_view line = trim(partial_); !line.empty()) lines_.emplace_back(line);
  partial_.clear();
}

}  // namespace tileturn::client
