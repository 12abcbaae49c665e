#include "notation/archive/package.hpp"

#include <algorithm>
#include <charconv>

#include "text/translation.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

/// These offer an extension's markup in a Choice, and plain markup in a Fallback.
bool only_wraps(std::string_view name) { return name == "AlternateContent" || name == "Fallback"; }

/// One spelling for all the ways to name a part. A link to one is a URI, so it may have escapes.
std::string part_key(std::string_view name) {
  std::string path;
  for (size_t at = 0; at < name.size(); ++at) {
    const std::string_view digits = name.substr(at + 1, 2);
    uint8_t byte = 0;
    const bool is_escape =
        name[at] == '%' && digits.size() == 2 &&
        std::from_chars(digits.data(), end_of(digits), byte, 16).ptr == end_of(digits);
    path += is_escape ? static_cast<char>(byte) : name[at];
    at += is_escape ? 2 : 0;
  }
  std::ranges::replace(path, '\\', '/');
  std::vector<std::string> steps;
  for (const std::string_view step : split(path, '/')) {
    if (step == ".." && !steps.empty()) steps.pop_back();
    if (!step.empty() && step != "." && step != "..") steps.push_back(lower_case(step));
  }
  return join(steps, "/");
}

}  // namespace

bool PartVisitor::open(std::string_view name, const Attributes& attribute) {
  if (skipped_depth_ == 0 && only_wraps(name)) return true;
  if (skipped_depth_ > 0 || name == "Choice" || !enter(name, attribute)) {
    ++skipped_depth_;
  } else {
    path_.emplace_back(name);
  }
  return wants_more();
}

void PartVisitor::close(std::string_view name) {
  if (skipped_depth_ > 0) {
    --skipped_depth_;
  } else if (name == parent()) {
    path_.pop_back();
    leave(name);
  }
}

void PartVisitor::text(std::string_view piece) {
  if (skipped_depth_ == 0) hear(piece);
}

Package::Package(Archive& archive, const std::vector<Archive::Member>& members)
    : archive_(archive) {
  for (size_t member = 0; member < members.size(); ++member)
    parts_.emplace(part_key(members[member].name), Part{member, members[member].size});
}

bool Package::has(std::string_view part) const { return parts_.contains(part_key(part)); }

MaybeRefusal Package::parse(std::string_view part, XmlVisitor& visitor) {
  const auto found = parts_.find(part_key(part));
  if (found == parts_.end())
    return Refusal{Code::not_text,
                   tr("this workbook is damaged: it has no {part}", {{"part", in_quotes(part)}})};
  if (found->second.size > Archive::max_unpacked - unpacked_)
    return past_archive_limit(tr("this file is past the limit of {size} MiB unpacked",
                                 {{"size", Archive::max_unpacked >> 20U}}));
  unpacked_ += found->second.size;
  return archive_.parse_xml(found->second.member, visitor);
}

}  // namespace kavade
