#include "client/terminal/screen/command_field.hpp"

#include "common/base/text.hpp"

namespace tileturn::client {
namespace {

bool continuesCharacter(char byte) {
  return (byte & 0xC0) == 0x80;
}

std::optional<std::string> objectionTo(const Reading& request, const Mirror* room) {
  if (!request) return request.error();
  // A step may turn out to be for this member alone.
  if (!request->isForServer() || request->is<StepRequest>() || room == nullptr) return std::nullopt;
  const auto batch = batchFor(*request, *room);
  return batch ? std::nullopt : std::optional(batch.error());
}

}  // namespace

void CommandField::open(std::string start) {
  open_ = true;
  complaint_.clear();
  recalled_ = history_.size();
  replace(std::move(start));
}

std::optional<Request> CommandField::press(const Input& input, const Mirror* room) {
  complaint_.clear();
  if (const auto* direction = std::get_if<Direction>(&input)) steer(*direction);
  const char* key = std::get_if<char>(&input);
  if (key == nullptr) return std::nullopt;
  if (*key == enterKey) return enter(room);
  if (*key == escapeKey || (*key == eraseKey && text_.empty())) {
    open_ = false;
  } else if (*key == eraseKey) {
    const std::size_t start = previousCharacter();
    text_.erase(start, cursor_ - start);
    cursor_ = start;
  } else if (*key == clearKey) {
    replace("");
  } else if (*key == '\t' || static_cast<unsigned char>(*key) >= ' ') {
    insert(*key);
  }
  return std::nullopt;
}

std::optional<Request> CommandField::enter(const Mirror* room) {
  if (trim(text_).empty()) {
    open_ = false;
    return std::nullopt;
  }
  if (wantsAnotherRow(text_) && !text_.ends_with('\n')) {
    replace(text_ + '\n');
    return std::nullopt;
  }
  const auto request = readRequest(text_);
  if (auto objection = objectionTo(request, room)) {
    complaint_ = std::move(*objection);
    return std::nullopt;
  }
  if (history_.empty() || history_.back() != text_) history_.push_back(text_);
  open_ = false;
  return *request;
}

void CommandField::steer(Direction direction) {
  if (direction == Direction::left) {
    cursor_ = previousCharacter();
  } else if (direction == Direction::right) {
    if (cursor_ < text_.size()) ++cursor_;
    while (cursor_ < text_.size() && continuesCharacter(text_[cursor_])) ++cursor_;
  } else if (direction == Direction::up && recalled_ > 0) {
    if (recalled_ == history_.size()) draft_ = text_;
    replace(history_[--recalled_]);
  } else if (direction == Direction::down && recalled_ < history_.size()) {
    ++recalled_;
    replace(recalled_ < history_.size() ? history_[recalled_] : draft_);
  }
}

void CommandField::insert(char byte) {
  if (text_.size() < longestBytes) text_.insert(cursor_++, 1, byte);
}

void CommandField::replace(std::string text) {
  text_ = std::move(text);
  cursor_ = text_.size();
}

std::size_t CommandField::previousCharacter() const {
  std::size_t start = cursor_ > 0 ? cursor_ - 1 : 0;
  while (start > 0 && continuesCharacter(text_[start])) --start;
  return start;
}

}  // namespace tileturn::client
