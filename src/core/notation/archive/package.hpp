// An office document is a zip of XML parts.

#pragma once

#include <map>
#include <utility>

#include "notation/archive/archive.hpp"

namespace kavade {

/// Hears a part with the parent of each element, since one name means different things in
/// different places.
class PartVisitor : public XmlVisitor {
 public:
  bool open(std::string_view name, const Attributes& attribute) final;
  void close(std::string_view name) final;
  void text(std::string_view piece) final;

 protected:
  /// Returns false to pass over the element and all that it holds. It is then never left.
  virtual bool enter(std::string_view name, const Attributes& attribute) = 0;
  virtual void leave(std::string_view /*name*/) {}
  virtual void hear(std::string_view /*piece*/) {}
  virtual bool wants_more() const { return true; }

  /// The element round the one that is entered or left, or round the text. The root has none.
  std::string_view parent() const { return path_.empty() ? std::string_view() : path_.back(); }

 private:
  std::vector<std::string> path_;
  size_t skipped_depth_ = 0;
};

/// Finds parts by name, in any letter case and with either slash, and limits what is unpacked.
class Package {
 public:
  Package(Archive& archive, const std::vector<Archive::Member>& members);

  bool has(std::string_view part) const;
  MaybeRefusal parse(std::string_view part, XmlVisitor& visitor);

 private:
  struct Part {
    size_t member;
    uint64_t size;
  };

  Archive& archive_;
  std::map<std::string, Part> parts_;
  uint64_t unpacked_ = 0;
};

/// Whether an attribute of XML Schema's boolean type is true.
inline bool is_xml_true(std::string_view value) { return value == "1" || value == "true"; }

}  // namespace kavade
