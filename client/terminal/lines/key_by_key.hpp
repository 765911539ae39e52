#pragma once

#include <string>
#include <string_view>

namespace tileturn::client {

// A terminal keeps a line to itself until Enter. While one of these lives it gives up what it has, and each
// key as it comes, so the editing and the echo are done here. One at a time.
class KeyByKey {
 public:
  explicit KeyByKey(int descriptor);
  ~KeyByKey();
  KeyByKey(const KeyByKey&) = delete;
  KeyByKey& operator=(const KeyByKey&) = delete;

  // False if it is no terminal that gathers lines for us, and after Ctrl-Z, which puts its settings back.
  bool isOn() const;

  // Does to the line what the terminal would have. False for a key that ends the input.
  bool edit(std::string& line, char key) const;
  void echo(std::string_view text) const;

 private:
  void erase(std::string& line, std::size_t from) const;

  int descriptor_;
};

}  // namespace tileturn::client
