#include "client/terminal/lines/line_reader.hpp"

#include <array>
#include <cerrno>
#include <poll.h>
#include <unistd.h>
#include <utility>

#include "common/base/text.hpp"

namespace tileturn::client {

void LineReader::read() {
  forgetLineIfSuspended();
  // Marking may have taken the input that was waiting.
  if (hasInput()) readOnce(!keys_);
  if (closed_ || (partial_.text.empty() && !partial_.isEarly)) keys_.reset();
}

void LineReader::markBegunLines() {
  forgetLineIfSuspended();
  const bool isEdited = !keys_;
  if (!keys_) keys_.emplace(descriptor_);
  while (wantsMore() && hasInput()) readOnce(isEdited);
  for (Line& line : lines_) line.isEarly = true;
  partial_.isEarly = partial_.isEarly || !partial_.text.empty();
  owesEcho_ = partial_.isEarly;
  if (!partial_.isEarly || !keys_->isOn()) keys_.reset();
}

void LineReader::echoHalfTyped() {
  if (std::exchange(owesEcho_, false) && keys_) keys_->echo(partial_.text);
}

bool LineReader::hasInput() const {
  pollfd input{.fd = descriptor_, .events = POLLIN};
  return ::poll(&input, 1, 0) > 0;
}

void LineReader::readOnce(bool isEdited) {
  std::array<char, 4096> buffer{};
  const auto count = ::read(descriptor_, buffer.data(), buffer.size());
  if (count < 0 && (errno == EINTR || errno == EAGAIN)) return;
  if (count <= 0) {
    closed_ = true;
    return endLine();
  }
  for (const char byte : std::string_view(buffer.data(), count)) {
    if (byte == '\n') {
      if (!isEdited) keys_->echo("\n");
      endLine();
    } else if (partial_.text.size() > longestLineBytes) {
      continue;
    } else if (isEdited) {
      partial_.text += byte;
    } else if (!keys_->edit(partial_.text, byte)) {
      closed_ = true;
    }
  }
}

// As the terminal itself does at Ctrl-Z.
void LineReader::forgetLineIfSuspended() {
  if (!keys_ || keys_->isOn()) return;
  keys_.reset();
  partial_ = {};
}

void LineReader::endLine() {
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  Line line = std::exchange(partial_, {});
  if (line.text.size() <= longestLineBytes) {
    if (line.text.starts_with(byteOrderMark)) line.text.erase(0, byteOrderMark.size());
    line.text = std::string(trim(line.text));
  }
  if (!line.text.empty()) lines_.push_back(std::move(line));
}

}  // namespace tileturn::client
