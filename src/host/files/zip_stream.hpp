// The file that minizip reads a zip from.

#pragma once

#include <minizip/unzip.h>

#include <cstdint>
#include <cstdio>
#include <map>
#include <memory>
#include <string>

namespace kavade {

using StdioFile = std::unique_ptr<FILE, int (*)(FILE*)>;

/// Some programs write zip64 however small the file is: a member's header has 0xFFFFFFFF for its
/// sizes or its offset, and an extra field has the true ones. On a 64-bit system minizip 1.1 never
/// looks at that field, so this stream shows it the header with the true numbers in place.
class ZipStream {
 public:
  explicit ZipStream(StdioFile file) : file_(std::move(file)) {}
  ZipStream(const ZipStream&) = delete;
  ZipStream& operator=(const ZipStream&) = delete;

  /// Returns null if it is no zip. The result must be closed before this stream goes.
  unzFile open_zip();

  /// Mends the header at this place in the central directory, from the next time that it is read.
  void narrow_header(uint64_t place);

 private:
  size_t read(char* buffer, size_t size);
  std::string bytes_at(uint64_t place, size_t size) const;

  StdioFile file_;
  std::map<uint64_t, char> mended_bytes_;
};

}  // namespace kavade
