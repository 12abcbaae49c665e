#include "system/file_attributes.hpp"

#include <linux/limits.h>
#include <sys/xattr.h>

#include <cerrno>

#include "text/words.hpp"

namespace kavade {
namespace {

bool copy_extended_attributes(const std::string& path, const Descriptor& file) {
  std::string names(XATTR_LIST_MAX, '\0');
  const ssize_t size = ::listxattr(path.c_str(), names.data(), names.size());
  if (size <= 0) return size == 0 || errno == ENOTSUP;
  names.resize(static_cast<size_t>(size) - 1);
  std::string value(XATTR_SIZE_MAX, '\0');
  bool all_copied = true;
  for (const std::string_view name : split(names, '\0')) {
    const ssize_t length = ::getxattr(path.c_str(), name.data(), value.data(), value.size());
    // The system labels a new file itself, and may not let us.
    all_copied &= (length >= 0 && ::fsetxattr(file.get(), name.data(), value.data(),
                                              static_cast<size_t>(length), 0) == 0) ||
                  name.starts_with("security.");
  }
  return all_copied;
}

}  // namespace

bool copy_attributes(const std::string& path, const struct stat& status, const Descriptor& file) {
  struct stat own {};
  ::fstat(file.get(), &own);
  const bool is_owned_alike = (own.st_uid == status.st_uid && own.st_gid == status.st_gid) ||
                              ::fchown(file.get(), status.st_uid, status.st_gid) == 0;
  // It may have been born with its folder's ACL.
  ::fremovexattr(file.get(), "system.posix_acl_access");
  ::fchmod(file.get(), status.st_mode & ALLPERMS);
  return copy_extended_attributes(path, file) && is_owned_alike;
}

}  // namespace kavade
