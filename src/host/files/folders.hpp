#pragma once

// Which files a folder stands for. Whatever is passed over, and might hold games, gets a remark.

#include <functional>
#include <string>
#include <vector>

#include "system/output.hpp"

namespace kavade {

struct FolderOptions {
  /// Takes every file of a form that we read, in all subfolders, and not only the folder's .kgn
  /// files.
  bool is_recursive = false;
  std::string entry_list{};  ///< This file holds no games, though it may be in the folder.
  std::function<void(std::string_view)> warn = remark;  ///< Is told what was passed over.
  std::string recursive_flag = "--recursive";           ///< How a user asks for `is_recursive`.
};

/// A folder's files in name order, or else the operand itself. A folder with none is a Failure.
std::vector<std::string> files_named_by(const std::string& operand,
                                        const FolderOptions& options = {});

/// Whether the path is a folder that is empty, but perhaps for this one file.
bool holds_nothing_but(const std::string& folder, const std::string& file);

}  // namespace kavade
