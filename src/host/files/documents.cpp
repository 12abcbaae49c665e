#include "files/documents.hpp"

#include <expat.h>
#include <minizip/unzip.h>

#include <array>
#include <cstdio>

#include "files/zip_stream.hpp"
#include "system/failure.hpp"
#include "system/output.hpp"
#include "system/unpacked_file.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// Feeds an XmlVisitor from Expat.
class XmlParser {
 public:
  explicit XmlParser(XmlVisitor& visitor) : visitor_(visitor) {
    if (!parser_) throw std::bad_alloc();
    XML_SetUserData(parser_.get(), this);
    XML_SetElementHandler(parser_.get(), open, close);
    XML_SetCharacterDataHandler(parser_.get(), [](void* self, const char* text, int size) {
      static_cast<XmlParser*>(self)->progress().visitor_.text({text, static_cast<size_t>(size)});
    });
    // No workbook has a document type, and one could define entities that grow without bound.
    XML_SetStartDoctypeDeclHandler(
        parser_.get(), [](void* self, const char*, const char*, const char*, int) {
          static_cast<XmlParser*>(self)->stop(tr("it has a document type"));
        });
  }

  /// An empty piece ends the document. Returns whether more is wanted.
  bool parse(std::string_view piece) {
    // Expat holds a whole tag until it ends.
    constexpr size_t longest_tag = size_t{1} << 20U;
    if ((held_ += piece.size()) > longest_tag) stop(tr("a tag in it never ends"));
    if (!stopped_ && XML_Parse(parser_.get(), piece.data(), static_cast<int>(piece.size()),
                               piece.empty() ? 1 : 0) != XML_STATUS_OK)
      stop(XML_ErrorString(XML_GetErrorCode(parser_.get())));
    return !stopped_;
  }

  /// It is empty if the XML was sound as far as the visitor wanted it.
  const std::string& fault() const { return fault_; }

 private:
  static std::string_view without_prefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
  }

  static void open(void* user, const char* name, const char** attributes) {
    constexpr size_t deepest = 256;
    XmlParser& self = static_cast<XmlParser*>(user)->progress();
    const auto attribute = [attributes](std::string_view wanted) -> std::string_view {
      for (const char** pair = attributes; *pair != nullptr; pair += 2) {
        if (without_prefix(pair[0]) == wanted) return pair[1];
      }
      return "";
    };
    if (++self.depth_ > deepest) self.stop(tr("it is nested too deeply"));
    if (!self.stopped_ && !self.visitor_.open(without_prefix(name), attribute)) self.stop("");
  }

  static void close(void* user, const char* name) {
    XmlParser& self = static_cast<XmlParser*>(user)->progress();
    --self.depth_;
    self.visitor_.close(without_prefix(name));
  }

  XmlParser& progress() {
    held_ = 0;
    return *this;
  }

  void stop(std::string_view fault) {
    if (std::exchange(stopped_, true)) return;
    fault_ = fault;
    XML_StopParser(parser_.get(), XML_FALSE);
  }

  XmlVisitor& visitor_;
  std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> parser_{XML_ParserCreate(nullptr),
                                                                  XML_ParserFree};
  size_t depth_ = 0;
  size_t held_ = 0;
  bool stopped_ = false;
  std::string fault_;
};

class ZipFile final : public Archive {
 public:
  /// A zip is read from its end, so bytes that are no file of their own are copied to one.
  ZipFile(const std::string& path, ByteSource& bytes, bool is_a_file)
      : stream_(is_a_file ? StdioFile(std::fopen(path.c_str(), "rbe"), std::fclose)
                          : temporary_copy(path, bytes)),
        zip_(stream_.open_zip(), ::unzClose) {}

  Checked<std::vector<Member>> members() override {
    unz_global_info64 whole{};
    if (!zip_ || ::unzGetGlobalInfo64(zip_.get(), &whole) != UNZ_OK)
      return damaged(tr("it is cut short, or is no zip"));
    std::vector<Member> listed;
    while (listed.size() < std::min<uint64_t>(whole.number_entry, max_members + 1)) {
      unz_file_info64 info{};
      std::array<char, 1024> name{};
      Entry entry{};
      const int moved =
          listed.empty() ? ::unzGoToFirstFile(zip_.get()) : ::unzGoToNextFile(zip_.get());
      const bool is_found =
          moved == UNZ_OK && ::unzGetFilePos64(zip_.get(), &entry.place) == UNZ_OK;
      if (is_found) stream_.narrow_header(entry.place.pos_in_zip_directory);
      if (!is_found || ::unzGetCurrentFileInfo64(zip_.get(), &info, name.data(), name.size() - 1,
                                                 nullptr, 0, nullptr, 0) != UNZ_OK)
        return damaged(tr("its list of members cannot be read"));
      entry.name = listed.emplace_back(Member{name.data(), info.uncompressed_size}).name;
      entry.has_password = (info.flag & 1U) != 0;
      entries_.push_back(std::move(entry));
    }
    return listed;
  }

  Checked<std::string> read(size_t member) override {
    std::string bytes;
    const MaybeRefusal refusal = unpack(entries_.at(member), [&](std::string_view piece) {
      bytes += piece;
      return true;
    });
    if (refusal) return *refusal;
    return bytes;
  }

  MaybeRefusal parse_xml(size_t member, XmlVisitor& visitor) override {
    XmlParser parser(visitor);
    const Entry& entry = entries_.at(member);
    if (MaybeRefusal refusal =
            unpack(entry, [&](std::string_view piece) { return parser.parse(piece); }))
      return refusal;
    if (parser.fault().empty()) return std::nullopt;
    return damaged(tr("{file} cannot be read, as {reason}",
                      {{"file", in_quotes(entry.name)}, {"reason", parser.fault()}}));
  }

 private:
  struct Entry {
    std::string name;
    unz64_file_pos place;
    bool has_password;
  };

  static Refusal damaged(const std::string& why) {
    return {Code::not_text, tr("this zip or workbook is damaged: {reason}", {{"reason", why}})};
  }

  static StdioFile temporary_copy(const std::string& name, ByteSource& bytes) {
    StdioFile copy(std::tmpfile(), std::fclose);
    if (!copy) throw system_failure(tr("cannot make a temporary copy of {file}", {{"file", name}}));
    uint64_t size = 0;
    for (std::string piece; bytes.read(piece, size_t{1} << 16U) > 0; piece.clear()) {
      if ((size += piece.size()) > max_unpacked)
        throw Failure(
            tr("{file} is a zip of over {size} MiB, which is read only as a file of its own",
               {{"file", name}, {"size", max_unpacked >> 20U}}));
      write_all(::fileno(copy.get()), piece, tr("a temporary copy of {file}", {{"file", name}}));
    }
    return copy;
  }

  /// Gives `take` each piece and then an empty one, while it returns true. minizip stops at the
  /// size that the member claims, and its checksum then shows a claim that was false.
  MaybeRefusal unpack(const Entry& entry, const std::function<bool(std::string_view)>& take) {
    if (entry.has_password)
      return Refusal{Code::not_text, tr("this zip has a password; unpack it first")};
    if (::unzGoToFilePos64(zip_.get(), &entry.place) != UNZ_OK ||
        ::unzOpenCurrentFile(zip_.get()) != UNZ_OK)
      return Refusal{Code::not_text, tr("{file} in this zip is damaged, or packed in a way that we "
                                        "do not read; unpack it first",
                                        {{"file", in_quotes(entry.name)}})};
    std::string buffer(size_t{1} << 16U, '\0');
    int size = 0;
    do {
      size = ::unzReadCurrentFile(zip_.get(), buffer.data(), buffer.size());
    } while (size >= 0 && take({buffer.data(), static_cast<size_t>(size)}) && size > 0);
    if (::unzCloseCurrentFile(zip_.get()) == UNZ_OK && size >= 0) return std::nullopt;
    return damaged(tr("{file} does not unpack as it should", {{"file", in_quotes(entry.name)}}));
  }

  ZipStream stream_;
  std::unique_ptr<void, int (*)(unzFile)> zip_;
  std::vector<Entry> entries_;
};

Document open_bytes(const std::string& name, std::unique_ptr<ByteSource> bytes,
                    const std::string& encoding, bool is_a_file) {
  auto unpacked = std::make_unique<UnpackedFile>(name, std::move(bytes));
  if (!unpacked->is_zip()) return {name, std::move(unpacked), nullptr, encoding};
  return {name, nullptr, std::make_unique<ZipFile>(name, *unpacked, is_a_file), encoding};
}

}  // namespace

Document open_document(const std::string& name, std::unique_ptr<ByteSource> bytes,
                       const std::string& encoding) {
  return open_bytes(name, std::move(bytes), encoding, false);
}

Document open_document(const std::string& path, const std::string& encoding) {
  auto file = std::make_unique<FileSource>(path);
  return open_bytes(path, std::move(file), encoding, is_regular_file(path));
}

}  // namespace kavade
