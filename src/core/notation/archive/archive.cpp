#include "notation/archive/archive.hpp"

#include <algorithm>
#include <numeric>

#include "notation/archive/workbook.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

bool has_ending(std::string_view name, std::initializer_list<std::string_view> endings) {
  const std::string lower = lower_case(name);
  return std::ranges::any_of(endings,
                             [&](std::string_view ending) { return lower.ends_with(ending); });
}

/// Editors and macOS leave hidden and lock files beside the real ones.
bool is_litter(std::string_view path) {
  const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
  return name.starts_with('.') || name.starts_with("~$") || path.starts_with("__MACOSX/");
}

}  // namespace

Refusal past_archive_limit(const std::string& message) {
  return {Code::archive_too_large,
          message + "; " + tr("save the games in it as plain text or CSV")};
}

std::string too_much_text_message() {
  return tr("this file is past the limit of {size} MiB of text",
            {{"size", Archive::max_text >> 20U}});
}

bool names_text_file(std::string_view name) {
  return has_ending(name, {".kgn", ".txt", ".csv", ".tsv", ".json", ".jsonl"});
}

Checked<std::vector<ArchiveText>> texts_in(Archive& archive) {
  auto listed = archive.members();
  if (!listed) return listed.refusal();
  const std::vector<Archive::Member>& members = *listed;
  if (members.size() > Archive::max_members)
    return past_archive_limit(
        tr("this file is past the limit of {limit} members", {{"limit", Archive::max_members}}));
  Package package(archive, members);
  if (is_office_open_xml(package)) return read_xlsx(package);
  if (is_open_document(package)) return read_ods(package);
  if (package.has("Index/Document.iwa")) return other_office_document();

  uint64_t unpacked = 0;
  std::vector<size_t> order(members.size());
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](size_t member) { return is_litter(members[member].name); });
  std::sort(order.begin(), order.end(), [&](size_t a, size_t b) {
    return std::tie(members[a].name, a) < std::tie(members[b].name, b);
  });
  for (const size_t member : order) {
    if (names_text_file(members[member].name))
      unpacked += std::min(members[member].size, Archive::max_unpacked);
  }
  if (unpacked > Archive::max_text) return past_archive_limit(too_much_text_message());

  std::vector<ArchiveText> texts;
  for (const size_t member : order) {
    const std::string& name = members[member].name;
    if (has_ending(name, {".xlsx", ".ods", ".xls", ".docx", ".doc", ".odt", ".rtf", ".pdf", ".zip",
                          ".gz", ".zst"}))
      texts.push_back({.member = name, .is_passed_over = true});
    if (!names_text_file(name)) continue;
    auto bytes = archive.read(member);
    if (!bytes) return bytes.refusal();
    texts.push_back({name, std::move(*bytes)});
  }
  return texts;
}

}  // namespace kavade
