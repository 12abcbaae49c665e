// Reads compressed files as if they were plain, with zlib and libzstd.

#pragma once

#include <memory>

#include "system/input.hpp"

namespace kavade {

/// A file's bytes or, if it starts as gzip or zstd does, what they unpack to. It holds little of
/// them at a time, and throws a Failure where they are damaged or cut short.
class UnpackedFile final : public ByteSource {
 public:
  class Unpacker;

  UnpackedFile(std::string name, std::unique_ptr<ByteSource> bytes);
  explicit UnpackedFile(const std::string& path)
      : UnpackedFile(path, std::make_unique<FileSource>(path)) {}
  ~UnpackedFile() override;

  size_t read(std::string& out, size_t count) override;
  bool is_packed() const { return unpacker_ != nullptr; }

  /// A zip is given as it is. Ask before the first read.
  bool is_zip() const { return rest_ == "PK\3\4" || rest_ == "PK\5\6"; }

 private:
  std::string path_;
  std::unique_ptr<ByteSource> file_;
  std::string packed_;
  std::string_view rest_;
  std::unique_ptr<Unpacker> unpacker_;
  bool is_between_streams_ = false;
};

/// Whether the name is that of a compressed file, a zip or a workbook.
bool has_packed_ending(const std::string& path);

/// Throws a Failure if a file of this name is compressed, or would be taken to be.
void refuse_packed_output(const std::string& path);

}  // namespace kavade
