#include "system/unpacked_file.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <zstd_errors.h>
#include <algorithm>
#include <array>
#include <filesystem>
#include <span>

#include "system/failure.hpp"
#include "text/translation.hpp"
#include "text/words.hpp"

namespace kavade {

class UnpackedFile::Unpacker {
 public:
  enum class Step : uint8_t { goes_on, stream_ends, fails, lacks_memory };

  Unpacker() = default;
  Unpacker(const Unpacker&) = delete;
  Unpacker& operator=(const Unpacker&) = delete;
  virtual ~Unpacker() = default;

  /// Takes what it uses from the start of both.
  virtual Step unpack(std::string_view& packed, std::span<char>& room) = 0;
};

namespace {

class GzipUnpacker final : public UnpackedFile::Unpacker {
 public:
  GzipUnpacker() {
    constexpr int with_gzip_heading = 16;
    if (inflateInit2(&stream_, MAX_WBITS + with_gzip_heading) != Z_OK) throw std::bad_alloc();
  }
  ~GzipUnpacker() override { ::inflateEnd(&stream_); }

  Step unpack(std::string_view& packed, std::span<char>& room) override {
    // Tapes and some archivers pad a file with zeros, which gzip itself ignores.
    if (stream_.total_in == 0) {
      packed.remove_prefix(std::min(packed.find_first_not_of('\0'), packed.size()));
      if (packed.empty()) return Step::stream_ends;
    }
    stream_.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream_.avail_in = packed.size();
    stream_.next_out = reinterpret_cast<Bytef*>(room.data());
    stream_.avail_out = room.size();
    const int status = ::inflate(&stream_, Z_NO_FLUSH);
    packed.remove_prefix(packed.size() - stream_.avail_in);
    room = room.last(stream_.avail_out);
    if (status != Z_STREAM_END)
      return status == Z_OK || status == Z_BUF_ERROR ? Step::goes_on : Step::fails;
    ::inflateReset(&stream_);
    return Step::stream_ends;
  }

 private:
  z_stream stream_{};
};

class ZstdUnpacker final : public UnpackedFile::Unpacker {
 public:
  ZstdUnpacker() {
    if (stream_ == nullptr) throw std::bad_alloc();
    // By default the library refuses the windows of `zstd --long=28` and above.
    ::ZSTD_DCtx_setParameter(stream_, ZSTD_d_windowLogMax,
                             ::ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
  }
  ~ZstdUnpacker() override { ::ZSTD_freeDStream(stream_); }

  Step unpack(std::string_view& packed, std::span<char>& room) override {
    ZSTD_inBuffer in{packed.data(), packed.size(), 0};
    ZSTD_outBuffer out{room.data(), room.size(), 0};
    const size_t status = ::ZSTD_decompressStream(stream_, &out, &in);
    packed.remove_prefix(in.pos);
    room = room.subspan(out.pos);
    const ZSTD_ErrorCode error = ::ZSTD_getErrorCode(status);
    if (error == ZSTD_error_frameParameter_windowTooLarge || error == ZSTD_error_memory_allocation)
      return Step::lacks_memory;
    if (error != ZSTD_error_no_error) return Step::fails;
    return status == 0 ? Step::stream_ends : Step::goes_on;
  }

 private:
  ZSTD_DStream* stream_ = ::ZSTD_createDStream();
};

bool names_packed_file(const std::string& path) {
  if (has_packed_ending(path)) return true;
  std::error_code error;
  if (path == "-" || !std::filesystem::is_regular_file(path, error) ||
      std::filesystem::is_empty(path, error))
    return false;
  try {
    const UnpackedFile file(path);
    return file.is_packed() || file.is_zip();
  } catch (const Failure&) {
    return false;
  }
}

}  // namespace

UnpackedFile::UnpackedFile(std::string name, std::unique_ptr<ByteSource> bytes)
    : path_(std::move(name)), file_(std::move(bytes)) {
  file_->read(packed_, 4);
  rest_ = packed_;
  if (rest_.starts_with("\x1F\x8B")) unpacker_ = std::make_unique<GzipUnpacker>();
  // A zstd file may start with a skippable frame, which has 16 magic numbers.
  const bool is_skippable =
      rest_.size() == 4 && (rest_[0] & 0xF0) == 0x50 && rest_.ends_with("\x2A\x4D\x18");
  if (rest_ == "\x28\xB5\x2F\xFD" || is_skippable) unpacker_ = std::make_unique<ZstdUnpacker>();
}

UnpackedFile::~UnpackedFile() = default;

size_t UnpackedFile::read(std::string& out, size_t count) {
  if (!unpacker_) {
    const size_t held = std::min(count, rest_.size());
    out += rest_.substr(0, held);
    rest_.remove_prefix(held);
    return held + file_->read(out, count - held);
  }
  constexpr size_t chunk = size_t{64} << 10U;
  out.resize(out.size() + count);
  std::span<char> room = std::span(out).last(count);
  while (!room.empty()) {
    if (rest_.empty()) {
      packed_.clear();
      file_->read(packed_, chunk);
      rest_ = packed_;
    }
    if (rest_.empty() && is_between_streams_) break;
    const size_t left = rest_.size() + room.size();
    const Unpacker::Step step = unpacker_->unpack(rest_, room);
    is_between_streams_ = step == Unpacker::Step::stream_ends;
    if (step == Unpacker::Step::lacks_memory)
      throw Failure(
          tr("cannot unpack {file}: there is not enough memory for its zstd window; pack it again "
             "without --long",
             {{"file", path_}}));
    if (step == Unpacker::Step::fails)
      throw Failure(tr("cannot unpack all of {file}: it is damaged", {{"file", path_}}));
    if (!is_between_streams_ && rest_.size() + room.size() == left)
      throw Failure(tr("cannot unpack all of {file}: it is cut short", {{"file", path_}}));
  }
  out.resize(out.size() - room.size());
  return count - room.size();
}

bool has_packed_ending(const std::string& path) {
  constexpr std::array<std::string_view, 5> endings{".gz", ".zst", ".zip", ".xlsx", ".ods"};
  return std::ranges::count(endings, lower_case(std::filesystem::path(path).extension().string())) >
         0;
}

void refuse_packed_output(const std::string& path) {
  if (names_packed_file(path))
    throw Failure(
        tr("cannot write {file}: workbooks and compressed files are only read; name a plain file, "
           "or pipe the output to gzip or zstd",
           {{"file", path}}));
}

}  // namespace kavade
