#pragma once

#include <memory>
#include <optional>
#include <utility>

namespace tileturn {

// A std::optional that takes no space while it is empty, for the large parts that few rooms have.
template <typename Value>
class Boxed {
 public:
  using value_type = Value;  // NOLINT(readability-identifier-naming): as in std::optional.

  Boxed() = default;
  Boxed(std::nullopt_t /*none*/) {}
  Boxed(std::optional<Value> value) : value_(value ? std::make_unique<Value>(std::move(*value)) : nullptr) {}
  Boxed(Value value) : value_(std::make_unique<Value>(std::move(value))) {}
  Boxed(const Boxed& other) : value_(other ? std::make_unique<Value>(*other) : nullptr) {}
  Boxed(Boxed&&) noexcept = default;
  Boxed& operator=(Boxed other) noexcept {
    value_.swap(other.value_);
    return *this;
  }

  explicit operator bool() const { return value_ != nullptr; }
  Value& operator*() { return *value_; }
  const Value& operator*() const { return *value_; }
  Value* operator->() { return value_.get(); }
  const Value* operator->() const { return value_.get(); }
  Value& value() { return value_ ? *value_ : throw std::bad_optional_access(); }
  const Value& value() const { return value_ ? *value_ : throw std::bad_optional_access(); }

  Value& emplace() { return *(value_ = std::make_unique<Value>()); }
  void reset() { value_.reset(); }

  bool operator==(const Boxed& other) const {
    return value_ && other ? *value_ == *other : !value_ && !other;
  }

 private:
  std::unique_ptr<Value> value_;
};

}  // namespace tileturn
