#include "app/records.hpp"

#include <algorithm>

#include "notation/json/json_record_writer.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "notation/repair/repairs.hpp"
#include "render/game_reports.hpp"

namespace kavade::app {
namespace {

/// Clears the views of the input, which the record is about to outlive.
void forget_places(Line& line) {
  for (Node& node : line) {
    node.span = {};
    if (!node.stored_notes) continue;
    node.stored_notes->side_faults.clear();
    for (Line& variation : node.stored_notes->variations) forget_places(variation);
  }
}

LocatedFinding locate(const Finding& finding, Locator& locator) {
  const auto place_of = [&](SourceText span) {
    return TypedPlace{locator.locate(span.data()), std::string(span), std::string(locator.tab())};
  };
  LocatedFinding located{place_of(finding.span), finding.code,  message_with_hint(finding),
                         finding.turn,           finding.legal, finding.is_doubt};
  for (const Suggestion& repair : finding.suggestions.value_or(std::vector<Suggestion>()))
    located.repairs.push_back(
        {place_of(repair.old), repair.replacement, change_text(repair), repair.mends_all});
  return located;
}

CheckedGame take_game(const ParsedGame& parsed) {
  CheckedGame game{parsed.origin.number, parsed.is_game()};
  for (const Finding& finding : parsed.reading.findings)
    game.findings.push_back(locate(finding, parsed.origin.locator));
  if (!parsed.is_game()) {
    game.ruling.readable = game.ruling_with_forfeits.readable = false;
    game.ruling.reason = game.ruling_with_forfeits.reason = game.findings.front().message;
    return game;
  }
  game.ruling = adjudicate(parsed.reading, IllegalAction::leaves_unfinished);
  game.ruling_with_forfeits = adjudicate(parsed.reading, IllegalAction::forfeits);
  if (!parsed.is_valid_game()) game.standalone = standalone_text(parsed);
  if (!parsed.is_valid_game() && parsed.text.kind == GameText::Kind::game) {
    RecordWriter writer(Format::kgn, [&](std::string_view text) { game.typed += text; });
    writer.copy(parsed);
    writer.finish();
  }
  game.record = std::move(parsed.reading.record);
  forget_places(game.record.main);
  return game;
}

/// Visits everything in the inputs as Inputs::visit_in_parallel does, and accounts for it by
/// whether `write` kept all of it.
template <class Prepare, class Write>
void write_each(Inputs& inputs, Destination& destination, TaskSize size, Prepare prepare,
                Write write) {
  inputs.visit_in_parallel(size, prepare, [&](const ParsedGame& parsed, const auto& prepared) {
    destination.would_replace(parsed);
    inputs.show_findings(parsed);
    destination.account_for(parsed, write(parsed, prepared));
  });
}

struct BatchReport {
  std::string findings;
  Totals totals;
  uint64_t chatter = 0;  ///< Chat messages that are only counted.

  void add(const ParsedGame& parsed, const ReportStyle& style) {
    totals.add(parsed);
    for (const Finding& finding : parsed.reading.findings) {
      if (style.json) {
        append_finding_json(findings, finding, parsed.origin);
      } else if (finding.chat_messages > 0) {
        chatter += finding.chat_messages;
        --totals.warnings;
      } else {
        append_finding(findings, finding, parsed.origin, style.colours);
      }
    }
  }
};

}  // namespace

void Totals::add(const ParsedGame& parsed) {
  const Findings& findings = parsed.reading.findings;
  const uint64_t count = parsed.is_game() ? 1 : 0;
  add(Totals{count, findings.errors() > 0 ? count : 0, findings.errors(), findings.warnings()});
}

void Totals::add(const Totals& more) {
  games += more.games;
  invalid += more.invalid;
  errors += more.errors;
  warnings += more.warnings;
}

std::string Totals::text() const {
  if (games == 0) return "";
  return trn("{count} game: {valid} valid, {invalid} invalid",
             "{count} games: {valid} valid, {invalid} invalid", games,
             {{"valid", games - invalid}, {"invalid", invalid}}) +
         ", " + trn("{count} warning", "{count} warnings", warnings) + "\n";
}

std::string Totals::json() const {
  return fmt::format(R"({{"summary": {{"games": {}, "invalid": {}, "warnings": {}}}}})"
                     "\n",
                     games, invalid, warnings);
}

Totals validate(const ValidateRequest& request, Inputs& inputs, const Sink& report) {
  Totals totals;
  ChatterCount chatter;
  const auto write_chatter = [&](const std::string& line) {
    totals.warnings += line.empty() ? 0 : 1;
    report(line);
  };
  const Detail detail = request.suggests_repairs ? Detail::record : Detail::findings;
  // A search for repairs takes far longer than the reading of a batch.
  const TaskSize size = request.suggests_repairs ? TaskSize::game : TaskSize::batch;
  inputs.run_tasks(size, detail, [&](const Share& share) -> LastStep {
    BatchReport part;
    share.read([&](const ParsedGame& parsed) {
      if (request.suggests_repairs && !parsed.reading.is_valid())
        RepairSearch(inputs.defaults()).suggest(share.batch, parsed.text, parsed.reading);
      part.add(parsed, request.style);
    });
    return [&, &file = share.batch.file, part = std::move(part)] {
      write_chatter(chatter.add(file, part.chatter));
      report(part.findings);
      totals.add(part.totals);
    };
  });
  write_chatter(chatter.finish());
  report(request.style.json ? totals.json() : totals.text());
  return totals;
}

bool CheckedGame::is_valid() const {
  return is_game && std::ranges::none_of(findings, &LocatedFinding::is_error);
}

std::vector<Tag> CheckedGame::tags() const {
  return record.start ? canonical_tags(record) : record.tags;
}

std::string CheckedGame::kgn() const { return is_valid() ? kgn_text(record) : typed; }

MaybeRefusal CheckedGame::fault() const {
  for (const LocatedFinding& finding : findings) {
    if (finding.is_error() || !is_game) return Refusal{finding.code, finding.message};
  }
  return std::nullopt;
}

Checked<std::string> CheckedGame::json() const {
  if (const MaybeRefusal refusal = fault()) return *refusal;
  std::string out;
  write_json(out, record);
  return out;
}

std::string CheckedGame::ruling_json(IllegalAction illegal) const {
  return kavade::ruling_json({"", number},
                             illegal == IllegalAction::forfeits ? ruling_with_forfeits : ruling);
}

GameStream::GameStream(Inputs& inputs, uint64_t errors_to_repair)
    : inputs_(inputs),
      errors_to_repair_(errors_to_repair),
      reader_(inputs.defaults(), Detail::record) {}

std::optional<CheckedGame> GameStream::next() {
  for (;;) {
    if (next_ >= batch_.games.size()) {
      if (!inputs_.next(batch_)) return std::nullopt;
      locator_ = batch_.locator();
      next_ = 0;
    }
    const ParsedGame parsed = parse_game(batch_, batch_.games[next_++], reader_, locator_);
    if (!parsed.reading.is_valid() && totals_.errors < errors_to_repair_)
      RepairSearch(inputs_.defaults()).suggest(batch_, parsed.text, parsed.reading);
    totals_.add(parsed);
    if (parsed.is_game() || !parsed.reading.findings.empty()) return take_game(parsed);
  }
}

Outcome adjudicate(const AdjudicateRequest& request, Inputs& inputs, const Sink& report) {
  Outcome outcome;
  inputs.visit_games(outcome, [&](const ParsedGame& parsed) {
    const Record& record = parsed.reading.record;
    const Ruling ruling = adjudicate(parsed.reading, request.illegal);
    outcome.found_fault |= ruling.finds_fault();
    std::optional<Evaluation> view;
    if (request.engine != nullptr && ruling.readable && !ruling.result) {
      GameInProgress game(*record.start, actions_of(record.main));
      view = Evaluator(*request.engine, *record.start).evaluate(game);
    }
    if (request.style.json) return report(ruling_json(parsed.origin, ruling, view));
    report(ruling_text(parsed.origin, record, ruling, request.style.colours));
    if (view) report(evaluation_text(*ruling.position, *view));
  });
  return outcome;
}

uint64_t convert(const ConvertRequest& request, Inputs& inputs, Destination& destination) {
  RecordWriter& writer = destination.records(request.format);
  writer.set_json_form(request.json_form);
  struct Prepared {
    LastStep after_edit;
    RecordWriter::Rendered game;
  };
  const auto prepare = [&](const ParsedGame& parsed, size_t thread) {
    Prepared prepared;
    if (!parsed.is_valid_game()) return prepared;
    if (request.edit) prepared.after_edit = request.edit(parsed, thread);
    prepared.game = writer.render(parsed.reading.record);
    return prepared;
  };
  const auto write = [&](const ParsedGame& parsed, const Prepared& prepared) {
    if (!parsed.is_valid_game()) return writer.copy(parsed);
    if (prepared.after_edit) prepared.after_edit();
    writer.write_titles(parsed);
    writer.write(prepared.game);
    return true;
  };
  write_each(inputs, destination, request.edit ? TaskSize::game : TaskSize::few_games, prepare,
             write);
  return writer.games_written();
}

uint64_t write_decisions(Inputs& inputs, Destination& destination, const Searchers* searchers) {
  uint64_t games = 0;
  const auto prepare = [&](const ParsedGame& parsed, size_t thread) -> std::string {
    if (!parsed.is_valid_game()) return "";
    std::vector<std::vector<double>> values;
    if (searchers != nullptr)
      values = legal_move_values(parsed.reading.record, searchers->engine_for(thread),
                                 searchers->progress_of(parsed.origin));
    return decisions_text(parsed.origin, parsed.reading, values);
  };
  const auto write = [&](const ParsedGame& parsed, const std::string& rows) {
    destination.write(rows);
    games += parsed.is_valid_game() ? 1 : 0;
    return parsed.reading.is_valid();
  };
  write_each(inputs, destination, searchers != nullptr ? TaskSize::game : TaskSize::few_games,
             prepare, write);
  return games;
}

GamesDigest digest_of(Inputs& inputs) {
  GamesDigest digest;
  inputs.visit_in_parallel(
      TaskSize::few_games,
      [](const ParsedGame& parsed, size_t /*thread*/) {
        return parsed.is_game() ? GamesDigest::of(parsed) : 0;
      },
      [&](const ParsedGame& parsed, uint64_t game) {
        if (parsed.is_game()) digest.add(game);
      });
  return digest;
}

Answer<uint64_t> filter(const FilterRequest& request, Inputs& inputs, Destination& destination) {
  SeenGames seen(request.drops_repeated_moves, request.tests.aliases);
  const bool drops_repeats = request.drops_repeats || request.drops_repeated_moves;
  UnseenPlayers unseen(request.tests.names(), request.tests.aliases);
  uint64_t picked = 0;
  inputs.visit_all([&](const ParsedGame& parsed) {
    const auto account = [&](bool was_kept) {
      inputs.show_findings(parsed);
      destination.account_for(parsed, was_kept);
    };
    RecordWriter* writer = request.only_counts ? nullptr : &destination.records(parsed.format);
    // When a file is filtered in place, everything in it that is not a game stays.
    const bool is_in_place = writer != nullptr && destination.would_replace(parsed);
    if (parsed.text.kind != GameText::Kind::game)
      return account(parsed.reading.is_valid() && (!is_in_place || writer->copy(parsed)));
    unseen.add(parsed.reading.record);
    if (is_in_place) writer->write_titles(parsed);
    if (is_in_place &&
        (parsed.reading.findings.has(Code::undecodable) || parsed.has_doubt_of_its_form()))
      return account(true);
    inputs.show_doubts(parsed);
    if (request.tests.accept(parsed.reading) == request.inverts) return;
    if (drops_repeats && !seen.is_new(parsed)) {
      if (is_in_place) destination.account_for_repeat(parsed);
      return;
    }
    ++picked;
    if (writer != nullptr && !writer->pass_on(parsed)) account(false);
  });
  if (request.only_counts) destination.write(std::to_string(picked) + "\n");
  std::vector<std::string> warnings = unseen.warnings();
  std::ranges::move(unseen.cautions(), std::back_inserter(warnings));
  return {{std::move(warnings)}, picked};
}

}  // namespace kavade::app
