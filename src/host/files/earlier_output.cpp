#include "files/earlier_output.hpp"

#include <algorithm>
#include <array>

#include "notation/batch_source.hpp"
#include "system/input.hpp"

namespace kavade {
namespace {

/// How an output of ours begins, and a text that comes soon after.
struct Signature {
  std::string_view start;
  std::string_view mark;
  bool tells_kind = false;  ///< Otherwise several kinds have it, and the first line tells which.
};

constexpr auto signatures = std::to_array<Signature>({
    // A page that a browser has saved holds its user's notes. There, no slash ends this tag.
    {"<!doctype html>", "manifest-src 'self'\">", true},
    {"<!doctype html>", "'wasm-unsafe-eval'", true},  // The page
    {"<!doctype html>", "@bottom-center", true},      // A booklet
    {"{\"game\": ", ", \"legal\": [", true},          // Training data
    {"<!doctype html>", ""},
    {"<svg", ""},
    {"{", ", \"players\": ["},
    {"{", ", \"engines\": ["},
    {"", "─┬"},
    {"", "─o─"},
});

std::string first_bytes_of(const std::string& path) {
  std::string bytes;
  FileSource(path).read(bytes, 4096);
  return bytes;
}

const Signature* signature_of(std::string_view bytes) {
  for (const Signature& signature : signatures) {
    if (bytes.starts_with(signature.start) && bytes.find(signature.mark) != std::string_view::npos)
      return &signature;
  }
  return nullptr;
}

}  // namespace

bool holds_records(const std::string& path) {
  if (signature_of(first_bytes_of(path)) != nullptr) return false;
  FileSource file(path);
  BatchSource batches(path, file);
  Batch batch;
  return batches.next(batch) && std::ranges::any_of(batch.games, &GameText::is_game);
}

std::string kind_of_output(const std::string& path) {
  const std::string bytes = first_bytes_of(path);
  const Signature* signature = signature_of(bytes);
  if (signature != nullptr && signature->tells_kind) return std::string(signature->mark);
  // Reports of one kind have the same first line, up to its first digit.
  return bytes.substr(0, bytes.find_first_of("0123456789\r\n", 1));
}

}  // namespace kavade
