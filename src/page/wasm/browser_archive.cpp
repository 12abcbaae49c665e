#include "browser_archive.hpp"

#include <utility>

#include "app/inputs.hpp"

extern "C" {
// Each of these sends its answer as words, and returns whether it could.
[[clang::import_name("listMembers")]] bool browser_list_members();
[[clang::import_name("readMember")]] bool browser_read_member(size_t member);
[[clang::import_name("parseMember")]] bool browser_parse_member(size_t member);
}

namespace kavade {
namespace {

XmlVisitor* xml_listener = nullptr;

class BrowserArchive final : public Archive {
 public:
  Checked<std::vector<Member>> members() override {
    if (!browser_list_members()) return damaged();
    const std::vector<std::string> words = take_words();
    for (size_t at = 0; at + 1 < words.size(); at += 2)
      members_.push_back({words[at], parse_unsigned(words[at + 1]).value_or(UINT64_MAX)});
    return members_;
  }

  Checked<std::string> read(size_t member) override {
    if (!browser_read_member(member)) return damaged();
    return take_words().at(0);
  }

  MaybeRefusal parse_xml(size_t member, XmlVisitor& visitor) override {
    // A browser parses XML only as a whole, and a phone has no room for more.
    constexpr uint64_t largest = uint64_t{16} << 20U;
    if (members_.at(member).size > largest)
      return Refusal{Code::archive_too_large,
                     tr("the page reads a tab of at most 16 MiB unpacked; save it as CSV")};
    xml_listener = &visitor;
    return browser_parse_member(member) ? std::nullopt : MaybeRefusal(damaged());
  }

 private:
  static Refusal damaged() {
    return {Code::not_text, tr("this zip or workbook is damaged, or has a password")};
  }

  std::vector<Member> members_;
};

}  // namespace

std::unique_ptr<Archive> browser_archive() { return std::make_unique<BrowserArchive>(); }

/// Passes on one event of the XML parser, and returns whether more are wanted.
extern "C" [[clang::export_name("hearXml")]] bool kavade_hear_xml() {
  const std::vector<std::string> words = take_words();
  if (words[0] == "text") xml_listener->text(words[1]);
  if (words[0] == "close") xml_listener->close(words[1]);
  return words[0] != "open" ||
         xml_listener->open(words[1], [&](std::string_view name) -> std::string_view {
           for (size_t at = 2; at + 1 < words.size(); at += 2) {
             if (words[at] == name) return words[at + 1];
           }
           return "";
         });
}

}  // namespace kavade
