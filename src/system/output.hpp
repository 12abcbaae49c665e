#pragma once

#include <string>
#include <string_view>

#include "text/style.hpp"

namespace kavade {

/// Writes every byte, or throws a Failure that names `name`.
void write_all(int descriptor, std::string_view bytes, const std::string& name);

/// Colour on a terminal, unless NO_COLOR is set.
Style style_for(int descriptor);

/// "kavade: `message`" on standard error.
void remark(std::string_view message);

/// A buffer before a descriptor. What is not flushed is dropped, so no failed write goes unseen.
class Output {
 public:
  Output(int descriptor, std::string name);
  static Output standard();
  static Output standard_error();

  void write(std::string_view text);

  /// For text that holds a record's own characters: a terminal gets its controls as escapes.
  void write_untrusted(std::string_view text);

  void flush();
  bool is_terminal() const { return terminal_; }
  Style style() const { return style_for(descriptor_); }

 private:
  int descriptor_;
  std::string name_;
  bool terminal_;
  std::string buffer_;
};

}  // namespace kavade
