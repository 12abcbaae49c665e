// Zip files: a workbook, or a chat as a phone exports it. Unpacking and XML are a library's job, so
// each front gives its own Archive. texts_in() turns that into plain texts for the ordinary
// readers: a workbook's tab becomes CSV.

#pragma once

#include <functional>
#include <memory>

#include "findings/finding.hpp"

namespace kavade {

/// Hears an XML document, as a SAX parser reads it. Names come without their namespace prefixes.
class XmlVisitor {
 public:
  /// Gives the value of an attribute, or an empty one.
  using Attributes = std::function<std::string_view(std::string_view name)>;

  virtual ~XmlVisitor() = default;

  /// Returns false to stop the parser.
  virtual bool open(std::string_view name, const Attributes& attribute) = 0;
  virtual void close(std::string_view /*name*/) {}
  virtual void text(std::string_view /*piece*/) {}
};

class Archive {
 public:
  static constexpr size_t max_members = 20'000;

  /// How much may be unpacked in all, and how much text may be made of that.
  static constexpr uint64_t max_unpacked = uint64_t{256} << 20U;
  static constexpr uint64_t max_text = uint64_t{64} << 20U;

  struct Member {
    std::string name;
    uint64_t size;  ///< Unpacked, as the archive claims.
  };

  virtual ~Archive() = default;

  /// It may stop listing once it is past `max_members`.
  virtual Checked<std::vector<Member>> members() = 0;

  // Each of these takes a place in members(), and refuses a member that is larger than it claims.
  virtual Checked<std::string> read(size_t member) = 0;
  virtual MaybeRefusal parse_xml(size_t member, XmlVisitor& visitor) = 0;
};

/// A text file of an archive, or a tab of a workbook.
struct ArchiveText {
  std::string member;  ///< It is empty for a tab.
  std::string bytes{};
  std::shared_ptr<const TabMap> tab{};

  /// It may hold games, but is not read: a hidden tab, or a document inside a zip.
  bool is_passed_over = false;
};

/// A refusal's message says what the file is, or what is wrong with it.
Checked<std::vector<ArchiveText>> texts_in(Archive& archive);

/// The refusal of an archive that is past a limit. It adds what to do to the message.
Refusal past_archive_limit(const std::string& message);

/// Says that an archive has more text than `Archive::max_text`.
std::string too_much_text_message();

/// Whether a file of this name is one of the texts that we read, such as "round1.csv".
bool names_text_file(std::string_view name);

}  // namespace kavade
