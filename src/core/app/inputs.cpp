#include "app/inputs.hpp"

namespace kavade::app {

void Inputs::show_findings(const ParsedGame& parsed) {
  for (const Finding& finding : parsed.reading.findings) show(parsed, finding);
}

void Inputs::show_doubts(const ParsedGame& parsed) {
  for (const Finding& finding : parsed.reading.findings) {
    if (finding.is_doubt) show(parsed, finding);
  }
}

void Inputs::visit_all(const ParsedGameVisitor& visit) {
  GameReader reader(defaults_, Detail::record);
  for (Batch batch; next(batch);) read_batch(batch, reader, visit);
}

void Inputs::show_beside_answer(const ParsedGame& parsed, Outcome& outcome) {
  if (parsed.is_game()) return show_doubts(parsed);
  show_findings(parsed);
  outcome.found_fault |= !parsed.reading.is_valid();
}

void Inputs::visit_games(Outcome& outcome, const ParsedGameVisitor& visit) {
  visit_all([&](const ParsedGame& parsed) {
    show_beside_answer(parsed, outcome);
    if (parsed.is_game()) visit(parsed);
  });
}

bool SourceInputs::next(Batch& batch) {
  for (; current_ < documents_.size(); ++current_, batches_.reset()) {
    if (!batches_) batches_.emplace(std::move(documents_[current_]));
    if (batches_->next(batch)) return true;
  }
  return false;
}

Checked<Answer<std::vector<Sheet>>> open_as_sheets(const Document& document) {
  Answer<std::vector<Sheet>> answer;
  const auto texts = read_texts(document, Archive::max_text, answer.warnings);
  if (!texts) return texts.refusal();
  for (const DocumentText& text : *texts) {
    bool matters = !document.archive;
    SourceInputs inputs;
    inputs.add_text(text.name, text.text);
    if (!matters)
      inputs.visit_all([&](const ParsedGame& parsed) {
        matters |= parsed.is_game() || parsed.reading.findings.has_doubt();
      });
    if (matters) {
      answer.data.push_back({text.title(), text.text});
    } else {
      answer.warnings.push_back(text.title() + " has no game, and is left out");
    }
    if (text.has_lost_characters)
      answer.warnings.push_back(text.title() +
                                " has bytes that cannot be read, which are shown as \uFFFD");
  }
  if (answer.data.empty()) return Refusal{Code::no_game, document.name + " has no game"};
  return answer;
}

}  // namespace kavade::app
