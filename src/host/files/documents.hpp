// Opens an input by what its first bytes say: gzip and zstd are unpacked as they are read, and a
// zip becomes an Archive, through minizip and Expat.

#pragma once

#include "notation/document.hpp"

namespace kavade {

/// Throws a Failure if the bytes cannot be read.
Document open_document(const std::string& name, std::unique_ptr<ByteSource> bytes,
                       const std::string& encoding);

/// The same for a file, a pipe, or "-" for standard input.
Document open_document(const std::string& path, const std::string& encoding);

}  // namespace kavade
