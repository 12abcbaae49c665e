// Reading files, pipes and folders.

#pragma once

#include <cstdint>
#include <string>

#include "system/descriptor.hpp"
#include "text/byte_source.hpp"

namespace kavade {

/// A file, a pipe, or "-" for standard input.
class FileSource final : public ByteSource {
 public:
  explicit FileSource(std::string path);
  size_t read(std::string& out, size_t count) override;

 private:
  std::string path_;
  Descriptor file_;
  bool ended_ = false;
};

std::string contents_of_file(const std::string& path);

/// From the system's source of randomness.
uint64_t fresh_seed();

/// A missing file is a Failure.
bool is_regular_file(const std::string& path);

bool is_same_file(const std::string& a, const std::string& b);

}  // namespace kavade
