#pragma once

#include <array>
#include <charconv>
#include <cstring>
#include <string_view>

namespace kavade {

/// Text of a known greatest size, built on the stack. Adding a character at a time to a std::string
/// costs several times as much.
template <size_t capacity>
class ShortText {
 public:
  ShortText& operator+=(char c) {
    bytes_[size_++] = c;
    return *this;
  }

  ShortText& operator+=(std::string_view text) {
    std::memcpy(&bytes_.at(size_ + text.size()) - text.size(), text.data(), text.size());
    size_ += text.size();
    return *this;
  }

  void add_number(int number) {
    size_ = static_cast<size_t>(
        std::to_chars(&bytes_[size_], bytes_.data() + capacity, number).ptr - bytes_.data());
  }

  char& back() { return bytes_[size_ - 1]; }
  void pop_back() { --size_; }
  bool empty() const { return size_ == 0; }
  std::string_view view() const { return {bytes_.data(), size_}; }

 private:
  std::array<char, capacity> bytes_;
  size_t size_ = 0;
};

}  // namespace kavade
