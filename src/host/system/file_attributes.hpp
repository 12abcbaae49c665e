#pragma once

#include <sys/stat.h>

#include <string>

#include "system/descriptor.hpp"

namespace kavade {

/// Gives a new file the owner, the mode, the ACL and the extended attributes of the one at `path`.
/// Returns whether it could give them all.
bool copy_attributes(const std::string& path, const struct stat& status, const Descriptor& file);

}  // namespace kavade
