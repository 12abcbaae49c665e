#include <iconv.h>

#include <array>
#include <cerrno>
#include <memory>

#include "text/converter.hpp"

namespace kavade {

Converter open_converter(const std::string& encoding) {
  // With //IGNORE or //TRANSLIT after the name, iconv would lose characters in silence.
  if (encoding.find('/') != std::string::npos) return {};
  iconv_t opened = ::iconv_open("UTF-8", encoding.c_str());
  if (opened == reinterpret_cast<iconv_t>(-1)) return {};  // NOLINT: iconv_open's own value.
  const std::shared_ptr<void> handle(opened, ::iconv_close);
  return [handle](std::string_view& bytes, std::string& out) {
    int error = E2BIG;
    while (error == E2BIG) {
      std::array<char, 4096> buffer;
      char* from = bytes.empty() ? nullptr : const_cast<char*>(bytes.data());
      char* to = buffer.data();
      size_t left = bytes.size();
      size_t room = buffer.size();
      error = ::iconv(handle.get(), &from, &left, &to, &room) == SIZE_MAX ? errno : 0;
      bytes.remove_prefix(bytes.size() - left);
      out.append(buffer.data(), to);
    }
    if (error == 0) return Converted::all;
    return error == EINVAL ? Converted::up_to_unfinished_character : Converted::up_to_invalid_bytes;
  };
}

}  // namespace kavade
