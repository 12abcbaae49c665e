#include "app/inputs.hpp"

#include <atomic>
#include <deque>

namespace kavade::app {
namespace {

std::span<const GameText> first_games(std::span<const GameText> games, TaskSize size) {
  if (size == TaskSize::batch) return games;
  size_t count = 1;
  for (size_t bytes = games[0].whole.size();
       count < games.size() && bytes < static_cast<size_t>(size); ++count)
    bytes += games[count].whole.size();
  return games.first(count);
}

}  // namespace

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

void Share::read(const ParsedGameVisitor& visit) const {
  Locator locator = batch.locator();
  for (const GameText& text : games) visit(parse_game(batch, text, reader, locator));
}

void Inputs::run_tasks(TaskSize size, Detail detail,
                       const std::function<LastStep(const Share&)>& work) {
  // Batches are used again, since fresh memory costs more than reading a file into it.
  struct Slot {
    Batch batch;
    std::atomic<size_t> games_unfinished = 0;
  };
  std::deque<Slot> slots;
  std::vector<std::unique_ptr<GameReader>> readers(threads_.count);
  Slot* slot = nullptr;
  std::span<const GameText> left;
  threads_.run(threads_.count, [&]() -> Task {
    while (left.empty()) {
      const auto idle =
          std::ranges::find_if(slots, [](const Slot& each) { return each.games_unfinished == 0; });
      slot = idle == slots.end() ? &slots.emplace_back() : &*idle;
      if (!next(slot->batch)) return {};
      left = slot->batch.games;
      slot->games_unfinished = left.size();
    }
    const auto games = first_games(left, size);
    left = left.subspan(games.size());
    return [&, slot, games](size_t thread) -> LastStep {
      std::unique_ptr<GameReader>& reader = readers[thread];
      if (!reader) reader = std::make_unique<GameReader>(defaults_, detail);
      return [slot, games, last_step = work({slot->batch, games, *reader, thread})] {
        last_step();
        slot->games_unfinished -= games.size();
      };
    };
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
    // A tab whose headings say too little is kept, so that the front can ask what they mean.
    bool matters = !document.archive ||
                   (text.tab && find_header_by_shape(text.text) && !is_tab_of_entrants(text.text));
    SourceInputs inputs;
    inputs.add_text(text.name, text.text);
    if (!matters)
      inputs.visit_all([&](const ParsedGame& parsed) {
        matters |= parsed.is_game() || parsed.reading.findings.has_doubt();
      });
    if (matters) {
      answer.data.push_back({text.title(), text.text});
    } else {
      answer.warnings.push_back(
          tr("{file} has no game, and is left out", {{"file", text.title()}}));
    }
    answer.found_fault |= text.undecodable.has_value();
  }
  if (answer.data.empty())
    return Refusal{Code::no_game, tr("{file} has no game", {{"file", document.name}})};
  return answer;
}

}  // namespace kavade::app
