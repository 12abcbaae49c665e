#include "files/zip_stream.hpp"

#include <unistd.h>

#include <algorithm>
#include <string_view>

namespace kavade {
namespace {

size_t two_bytes_at(std::string_view bytes, size_t at) {
  return static_cast<uint8_t>(bytes[at]) + size_t{256} * static_cast<uint8_t>(bytes[at + 1]);
}

/// Each extra field is an id, a size and so many bytes.
std::string_view zip64_field_in(std::string_view extra) {
  while (extra.size() >= 4) {
    const std::string_view field = extra.substr(4, two_bytes_at(extra, 2));
    if (two_bytes_at(extra, 0) == 1) return field;
    extra.remove_prefix(4 + field.size());
  }
  return {};
}

}  // namespace

unzFile ZipStream::open_zip() {
  if (!file_) return nullptr;
  zlib_filefunc64_def functions{};
  ::fill_fopen64_filefunc(&functions);
  functions.opaque = this;
  functions.zopen64_file = [](void* self, const void*, int) -> void* {
    return static_cast<ZipStream*>(self)->file_.get();
  };
  functions.zread_file = [](void* self, void*, void* buffer, uLong size) -> uLong {
    return static_cast<ZipStream*>(self)->read(static_cast<char*>(buffer), size);
  };
  functions.zclose_file = [](void*, void*) { return 0; };
  return ::unzOpen2_64("", &functions);
}

// The offsets are those of PKWARE's APPNOTE.TXT, in 4.3.12 and 4.5.3.
void ZipStream::narrow_header(uint64_t place) {
  constexpr size_t header_size = 46;
  constexpr size_t name_size_at = 28;
  constexpr size_t extra_size_at = 30;
  constexpr size_t unpacked_size_at = 24;
  constexpr size_t packed_size_at = 20;
  constexpr size_t offset_at = 42;
  const std::string header = bytes_at(place, header_size);
  if (header.size() < header_size) return;
  const std::string extra = bytes_at(place + header_size + two_bytes_at(header, name_size_at),
                                     two_bytes_at(header, extra_size_at));
  std::string_view wide = zip64_field_in(extra);
  for (const size_t at : {unpacked_size_at, packed_size_at, offset_at}) {
    if (header.compare(at, 4, "\xFF\xFF\xFF\xFF") != 0 || wide.size() < 8) continue;
    const bool fits = wide.substr(4, 4).find_first_not_of('\0') == std::string_view::npos;
    for (size_t byte = 0; byte < 4 && fits; ++byte) mended_bytes_[place + at + byte] = wide[byte];
    wide.remove_prefix(8);
  }
}

size_t ZipStream::read(char* buffer, size_t size) {
  const auto start = static_cast<uint64_t>(mended_bytes_.empty() ? 0 : ::ftello(file_.get()));
  const size_t count = std::fread(buffer, 1, size, file_.get());
  for (auto byte = mended_bytes_.lower_bound(start);
       byte != mended_bytes_.end() && byte->first - start < count; ++byte)
    buffer[byte->first - start] = byte->second;
  return count;
}

std::string ZipStream::bytes_at(uint64_t place, size_t size) const {
  std::string bytes(size, '\0');
  const ssize_t count =
      ::pread(::fileno(file_.get()), bytes.data(), size, static_cast<off_t>(place));
  bytes.resize(static_cast<size_t>(std::max<ssize_t>(count, 0)));
  return bytes;
}

}  // namespace kavade
