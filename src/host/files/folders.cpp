#include "files/folders.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>

#include "files/match_plan.hpp"
#include "notation/archive/archive.hpp"
#include "system/failure.hpp"
#include "system/unpacked_file.hpp"
#include "text/translation.hpp"
#include "text/words.hpp"

namespace kavade {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 7> unreadable_endings{".xls",  ".xlsm", ".numbers", ".doc",
                                                             ".docx", ".odt",  ".pdf"};

// Under --recursive, any other file may be a sheet with an odd name.
constexpr std::array<std::string_view, 10> harmless_endings{
    ".html", ".svg", ".jpg", ".jpeg", ".png", ".webp", ".mp4", ".opus", ".vcf", plan_ending};

struct Listing {
  std::vector<std::string> files;
  std::map<std::string, uint64_t> others;  ///< How many files of each ending were passed over.
  uint64_t subfolders = 0;
};

void list_folder(const fs::path& folder, const FolderOptions& options, Listing& listing) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    // Editors and macOS leave hidden and lock files with the same ending beside the real ones.
    if (name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX") continue;
    if (std::error_code unknown_kind; entry->is_directory(unknown_kind)) {
      // A link could lead back to where we are.
      if (options.is_recursive && !entry->is_symlink(unknown_kind)) {
        list_folder(entry->path(), options, listing);
      } else {
        ++listing.subfolders;
      }
      continue;
    }
    if (!options.entry_list.empty() && is_same_file(entry->path(), options.entry_list)) continue;
    const std::string ending = lower_case(entry->path().extension().string());
    const bool is_readable = names_text_file(name) || has_packed_ending(name);
    if (options.is_recursive ? is_readable : ending == ".kgn") {
      listing.files.push_back(entry->path());
    } else if (is_readable || std::ranges::count(unreadable_endings, ending) > 0 ||
               (options.is_recursive && std::ranges::count(harmless_endings, ending) == 0)) {
      ++listing.others[ending];
    }
  }
  if (error) throw read_failure(folder.string(), error.value());
}

void remark_on_the_rest(const std::string& folder, const Listing& listing,
                        const FolderOptions& options) {
  std::vector<std::string> kinds;
  uint64_t total = 0;
  for (const auto& [ending, count] : listing.others) {
    if (!ending.empty()) kinds.push_back(std::to_string(count) + " " + ending);
    total += count;
  }
  if (const auto bare = listing.others.find(""); bare != listing.others.end()) {
    // Translators: It counts the files whose names have no ending such as ".txt".
    kinds.push_back(tr("{number} with no ending", {{"number", bare->second}}));
  }
  std::vector<std::string> parts;
  if (total > 0) parts.push_back(trn("{count} file", "{count} files", total));
  if (listing.subfolders > 0)
    parts.push_back(trn("{count} subfolder", "{count} subfolders", listing.subfolders));
  if (parts.empty()) return;
  // Translators: {items} is such as "2 files and 1 subfolder".
  std::string message =
      tr("skipped {items} in {folder}", {{"items", list_with_and(parts)}, {"folder", folder}});
  if (total > 0) message += " (" + join(kinds, ", ") + ")";
  options.warn(message + ": " +
               (options.is_recursive
                    ? tr("name any that is a sheet yourself; links to folders are not followed")
                    : tr("a folder stands for its .kgn files, so name any other sheet yourself, or "
                         "give {flag}",
                         {{"flag", options.recursive_flag}})));
}

}  // namespace

std::vector<std::string> files_named_by(const std::string& operand, const FolderOptions& options) {
  if (std::error_code error; operand == "-" || !fs::is_directory(operand, error)) return {operand};
  Listing listing;
  list_folder(operand, options, listing);
  remark_on_the_rest(operand, listing, options);
  if (listing.files.empty())
    throw Failure(tr(options.is_recursive
                         ? translatable("the folder {folder} has no files that we read")
                         : translatable("the folder {folder} has no .kgn files"),
                     {{"folder", operand}}));
  std::ranges::sort(listing.files);
  return listing.files;
}

bool holds_nothing_but(const std::string& folder, const std::string& file) {
  std::error_code error;
  fs::directory_iterator entry(folder, error);
  while (!error && entry != fs::directory_iterator() && is_same_file(entry->path(), file))
    entry.increment(error);
  return !error && entry == fs::directory_iterator();
}

}  // namespace kavade
