#pragma once

#include <string>

#include "system/descriptor.hpp"
#include "system/output.hpp"

namespace kavade {

/// A file's next contents. The old file stays whole until commit() renames the new one over it.
/// Its mode and owner are kept, and a symbolic link is followed. A device or a pipe is written
/// directly, and "-" is standard output.
class Replacement {
 public:
  explicit Replacement(const std::string& path);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  Output& output() { return output_; }

  /// Whether what is written is held back until commit().
  bool is_staged() const { return !target_.empty(); }

  void commit();

 private:
  int open_destination();
  void open_beside_target();
  void give_temporary_name();

  std::string path_;
  std::string target_;
  std::string temporary_;
  Descriptor file_;
  Output output_;
};

}  // namespace kavade
