#include "app/inputs.hpp"

namespace kavade::app {

void Inputs::show_findings(const ParsedGame& parsed) {
  for (const Finding& finding : parsed.reading.findings) show(parsed, finding);
}

void Inputs::show_pressing_findings(const ParsedGame& parsed) {
  for (const Finding& finding : parsed.reading.findings) {
    if (finding.is_pressing) show(parsed, finding);
  }
}

void Inputs::visit_all(const ParsedGameVisitor& visit) {
  GameReader reader(defaults_, Detail::record);
  for (Batch batch; next(batch);) read_batch(batch, reader, visit);
}

void Inputs::visit_games(Outcome& outcome, const ParsedGameVisitor& visit) {
  visit_all([&](const ParsedGame& parsed) {
    if (parsed.is_game()) {
      show_pressing_findings(parsed);
      return visit(parsed);
    }
    show_findings(parsed);
    outcome.found_fault |= !parsed.reading.is_valid();
  });
}

void SourceInputs::add(std::string name, std::unique_ptr<ByteSource> bytes) {
  sources_.emplace_back(std::move(name), std::move(bytes));
}

bool SourceInputs::next(Batch& batch) {
  for (; current_ < sources_.size(); ++current_, batches_.reset()) {
    if (!batches_) batches_.emplace(sources_[current_].first, *sources_[current_].second);
    if (batches_->next(batch)) return true;
  }
  return false;
}

Checked<std::string> decode(std::string_view bytes) {
  MemorySource source(bytes);
  Decoder decoder(source);
  std::string text;
  while (decoder.read(text, BatchSource::default_chunk)) {
  }
  if (decoder.binary_kind().empty()) return text;
  return Refusal{Code::not_text,
                 fmt::format("this is {}; save it as text or CSV", decoder.binary_kind())};
}

}  // namespace kavade::app
