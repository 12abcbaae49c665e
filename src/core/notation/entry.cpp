#include "notation/entry.hpp"

namespace kavade {

bool Entry::has_title_rows() const {
  std::string_view title = text.title;
  if (lower_case(title.substr(0, 5)).find("sep=") != std::string::npos)
    title.remove_prefix(std::min(title.find('\n'), title.size()));
  return text.kind == GameText::Kind::table_head &&
         title.find_first_not_of(",;\t\r\n\" ") != std::string_view::npos;
}

bool Entry::was_read_whole() const {
  return !reading.findings.has(Code::unknown_key) && !reading.findings.has(Code::undecodable) &&
         !has_title_rows();
}

void read_batch(const Batch& batch, GameReader& reader, const EntryVisitor& visit) {
  Locator locator = batch.locator();
  for (const GameText& text : batch.games) visit(read_entry(batch, text, reader, locator));
}

void read_source(const std::string& name, ByteSource& bytes, GameReader& reader,
                 const EntryVisitor& visit) {
  BatchSource batches(name, bytes);
  for (Batch batch; batches.next(batch);) read_batch(batch, reader, visit);
}

}  // namespace kavade
