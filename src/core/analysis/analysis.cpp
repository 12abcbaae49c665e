// An analysis signs its notes, so that the next one can remove them and leave the author's:
//
// - on an action: [%eval E] [%by kavade]
// - on a mistake: [%why WORDS] [%eval E] [%check C] [%loss L] [%mark M], where M is a mark that we
//   added
// - on a better line: [%eval E] [%better LENGTH] [%check C]
// - on the author's own line, if it is the better one: [%better 0]
// - before the first action: [%eval E] [%analysis ENGINE]
//
// C is a checksum of the words or the moves, which shows that the author has changed them.

#include "analysis/analysis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>
#include <utility>

#include "analysis/explanation.hpp"
#include "analysis/stretches.hpp"
#include "record/embedded.hpp"
#include "record/replay_errors.hpp"

namespace kavade {
namespace {

constexpr std::string_view analysis_tag = "Analysis";

/// Tells a score of ours from one that an author or a match wrote.
constexpr std::string_view analysis_signature = "[%by kavade]";

constexpr std::string_view authors_better_line = "[%better 0]";

constexpr uint64_t checksums = 10'000;

std::string checksum_of(const Line& line) {
  uint64_t hash = 0;
  for (const Node& node : line) hash = split_mix(hash, node.action.packed());
  return std::to_string(hash % checksums);
}

/// Another program may wrap the words into other lines.
std::string checksum_of(std::string_view words) {
  uint64_t hash = 0;
  for (const std::string_view word : split_words(words)) hash = split_mix(hash, fingerprint(word));
  return std::to_string(hash % checksums);
}

/// Whether an analysis added this variation, and the author has not changed it since.
bool is_untouched_better_line(const Line& line) {
  const Notes& first = line.front().notes();
  const auto length = parse_unsigned(embedded_value(first.comments, "better"));
  if (length != line.size() || first.comments.size() != 1) return false;
  std::string words = first.comments[0];
  for (const std::string_view name : {"eval", "better", "check"})
    words = without_embedded(words, name);
  const auto checksum = embedded_value(first.comments, "check");
  if (!words.empty() || (!checksum.empty() && checksum != checksum_of(line))) return false;
  return std::ranges::all_of(line, [&](const Node& node) {
    const Notes& notes = node.notes();
    return notes.marks.empty() && notes.variations.empty() && notes.comments_before.empty() &&
           (&notes == &first || notes.comments.empty());
  });
}

/// Removes our notes that end at offset `end` of the comment, and the mark that they say we added.
void remove_notes_before(size_t end, std::string& comment, Notes& notes) {
  std::string before = comment.substr(0, end);
  for (const char* name : {"analysis", "by", "mark", "loss", "check", "eval"}) {
    // An earlier score is the author's or a match's.
    std::string_view last;
    for (auto found = find_embedded(before, name); !found.empty();
         found = find_embedded(text_between(end_of(found), end_of(before)), name))
      last = found;
    if (last.empty()) continue;
    if (const auto mark = parse_unsigned(embedded_value({std::string(last)}, "mark")))
      std::erase(notes.marks, static_cast<int>(*mark));
    const auto at = static_cast<size_t>(last.data() - before.data());
    const size_t from = at > 0 && is_space(before[at - 1]) ? at - 1 : at;
    before.erase(from, at + last.size() - from);
  }
  comment = std::string(trim(before + comment.substr(end)));
}

/// Removes our reason for a mistake. If the author has changed its words, they stay as a comment.
void remove_our_reason(std::vector<std::string>& comments) {
  const std::string checksum(embedded_value(comments, "check"));
  const auto holder = std::find_if(comments.rbegin(), comments.rend(), [](const std::string& each) {
    return !find_embedded(each, "why").empty();
  });
  if (holder == comments.rend()) return;
  const std::string_view reason = find_embedded(*holder, "why");
  std::string words(embedded_value({std::string(reason)}, "why"));
  if (checksum.empty() || checksum == checksum_of(words)) words.clear();
  holder->replace(reason.data() - holder->data(), reason.size(), words);
  if (trim(*holder).empty()) comments.erase(holder.base() - 1);
}

/// The offset at which our notes end in a comment, or 0 if it has none.
size_t end_of_our_notes(std::string_view comment) {
  for (const char* name : {"mark", "loss"}) {
    const std::string_view last = find_embedded(comment, name);
    if (!last.empty()) return static_cast<size_t>(end_of(last) - comment.data());
  }
  const size_t signature = comment.find(analysis_signature);
  return signature == std::string_view::npos ? 0 : signature + analysis_signature.size();
}

void remove_our_notes(Notes& notes) {
  std::erase_if(notes.variations, is_untouched_better_line);
  for (Line& line : notes.variations) {
    for (Node& node : line) {
      if (node.stored_notes) remove_our_notes(*node.stored_notes);
    }
  }
  std::vector<std::string>& comments = notes.comments;
  std::erase(comments, authors_better_line);
  if (loss_in(comments)) remove_our_reason(comments);
  const auto ours = std::find_if(comments.rbegin(), comments.rend(), end_of_our_notes);
  if (ours == comments.rend()) return;
  remove_notes_before(end_of_our_notes(*ours), *ours, notes);
  if (ours->empty()) comments.erase(ours.base() - 1);
}

std::string as_embedded_value(std::string_view name) {
  std::string value(name);
  std::erase_if(value, [](char c) { return c == '[' || c == ']' || c == '{' || c == '}'; });
  return std::string(trim(value));
}

/// Removes the notes of any earlier analysis, and names `engine` in the Analysis tag unless the tag
/// is the author's.
void remove_analysis_notes(Record& record, const std::string& engine) {
  const std::string tag(record.tag(analysis_tag));
  const std::string last_engine(embedded_value(record.comments, "analysis"));
  if (tag.empty() || as_embedded_value(tag) == last_engine) record.set_tag(analysis_tag, engine);
  for (Node& node : record.main) {
    if (node.stored_notes) remove_our_notes(*node.stored_notes);
  }
  const auto ours = std::ranges::find_if(record.comments, [](const std::string& comment) {
    return !find_embedded(comment, "analysis").empty();
  });
  if (ours == record.comments.end()) return;
  Notes none;
  remove_notes_before(end_of(find_embedded(*ours, "analysis")) - ours->data(), *ours, none);
  if (ours->empty()) record.comments.erase(ours);
}

/// The seats that an earlier analysis has marked, in the line or its variations.
SeatSet seats_marked_in(const Line& line, const State& start) {
  SeatSet seats;
  const StatePtr state = start.clone();
  for (const Node& node : line) {
    if (loss_in(node.notes().comments)) seats.set(state->seat());
    for (const Line& variation : node.notes().variations)
      seats |= seats_marked_in(variation, *state);
    state->apply(node.action);
  }
  return seats;
}

size_t count_actions(const Line& line) {
  size_t count = line.size();
  for (const Node& node : line) {
    for (const Line& variation : node.notes().variations) count += count_actions(variation);
  }
  return count;
}

/// Adds the actions as a variation on `node`. If a line there already starts with the same move,
/// that is marked as the better one instead.
void add_better_line(Node& node, std::span<const Action> actions, const std::string& eval) {
  const auto starts_alike = [&](const Line& line) {
    return line.front().action == actions.front();
  };
  if (node.action == actions.front()) return;
  std::vector<Line>& variations = node.edit_notes().variations;
  if (const auto known = std::ranges::find_if(variations, starts_alike);
      known != variations.end()) {
    std::vector<std::string>& comments = known->front().edit_notes().comments;
    if (embedded_value(comments, "better").empty()) comments.emplace_back(authors_better_line);
    return;
  }
  Line& line = variations.emplace_back(line_of(actions));
  line.front().edit_notes().comments = {
      fmt::format("{} [%better {}] [%check {}]", eval, line.size(), checksum_of(line))};
}

std::vector<std::string> action_texts(const State& start, std::span<const Action> actions) {
  std::vector<std::string> texts{start.action_text(actions[0])};
  for (StatePtr state; texts.size() < actions.size();) {
    state = (state ? *state : start).after(actions[texts.size() - 1]);
    texts.push_back(state->action_text(actions[texts.size()]));
  }
  return texts;
}

/// A variation to add. That is done last, so that it is not itself annotated.
struct BetterLine {
  Node* node;
  std::vector<Action> actions;
  std::string eval;
};

/// What a stretch of the main line gave, beside the notes on its actions.
struct StretchReport {
  AnalysisSummary summary;
  std::vector<BetterLine> better_lines;
};

void add_to_summary(AnalysisSummary& summary, AnalysisSummary part) {
  for (int seat = 0; seat < max_seats; ++seat) {
    PlayerSummary& player = summary.seats[seat];
    player.lost_by_choices += part.seats[seat].lost_by_choices;
    player.luck += part.seats[seat].luck;
    for (size_t grade = 0; grade < mistakes.size(); ++grade)
      player.mistake_counts[grade] += part.seats[seat].mistake_counts[grade];
  }
  summary.are_exact &= part.are_exact;
  for (MarkedPlay& play : part.marked) {
    if (summary.judged[play.seat]) summary.marked.push_back(std::move(play));
  }
}

/// Writes a score on each action and a mark on each mistake. Each thread has one, and they write on
/// different stretches.
class Annotator {
 public:
  /// `count_action` is called as each action is begun.
  Annotator(Evaluator& evaluator, const State& start, SeatSet judged,
            std::function<void()> count_action)
      : evaluator_(evaluator),
        start_(start),
        game_(start),
        judged_(judged),
        count_action_(std::move(count_action)) {}

  std::string score_note() {
    return eval_note_for(evaluator_.evaluate(game_), game_.state().seat());
  }

  /// Annotates a stretch of the main line, with its variations.
  StretchReport annotate_main(Line& main, const Stretch& stretch) {
    if (stretch.first < played_) {
      game_ = GameInProgress(start_);
      played_ = 0;
    }
    while (played_ < stretch.first) game_.advance(main[played_++].action);
    AnalysisSummary summary = annotate(main, stretch, nullptr, 0);
    played_ = stretch.end;
    return {std::move(summary), std::exchange(better_lines_, {})};
  }

 private:
  /// Annotates the variations that replace `node`, and then returns to the current position.
  void annotate_variations(Node& node, size_t depth) {
    for (size_t side = 0; side < node.notes().variations.size(); ++side) {
      Line& line = node.edit_notes().variations[side];
      GameInProgress::Bookmark start = game_.bookmark();
      annotate(line, {0, line.size()}, &node, depth);
      game_.rewind(std::move(start));
    }
  }

  /// Plays through a stretch that starts at the current position. For a variation, `parent` is the
  /// action that it replaces.
  AnalysisSummary annotate(Line& line, const Stretch& stretch, Node* parent, size_t depth) {
    AnalysisSummary summary;
    std::optional<MoveAnalysis> analysis;
    std::optional<MarkedPlay> marked;
    TurnCount count = stretch.count;
    size_t play_start = 0;
    size_t play_end = 0;
    for (size_t at = stretch.first; at < stretch.end; ++at) {
      count_action_();
      Node& node = line[at];
      annotate_variations(node, depth + 1);

      const int seat = game_.state().seat();
      PlayerSummary& player_summary = summary.seats[seat];
      if (at >= play_end) {
        const std::vector<Action> play = play_at(game_.state(), line, at);
        play_start = at;
        play_end = at + play.size();
        analysis.reset();
        marked.reset();
        if (!play.empty() && judged_[seat]) analysis = analyse_play(evaluator_, game_, play);
        if (analysis && analysis->grade() > 0) marked = describe(play, *analysis, count.turn, at);
      }
      if (node.action.is_throw()) player_summary.luck += evaluator_.luck_of(game_, node.action);
      game_.advance(node.action);
      count.advance(node.action, seat, game_.state().seat());
      const Evaluation after =
          analysis && at + 1 == play_end ? analysis->after : evaluator_.evaluate(game_);
      summary.are_exact &= after.proven;

      std::string notes = eval_note_for(after, seat);
      const bool is_judged_here = analysis && at == play_start + analysis->moves_shared;
      if (is_judged_here) player_summary.lost_by_choices += analysis->loss;
      if (is_judged_here && marked) {
        ++player_summary.mistake_counts[analysis->grade() - 1];
        notes = fmt::format("[%why {}] {} [%check {}] {}", marked->text, notes,
                            checksum_of(marked->text), mark_mistake(node.edit_notes(), *analysis));
        summary.marked.push_back(std::move(*marked));
        if (depth < deepest_variation)
          better_lines_.push_back(make_better_line(at == 0 && parent != nullptr ? *parent : node,
                                                   *analysis, play_end - at, seat));
      } else {
        notes.append(" ").append(analysis_signature);
      }
      node.edit_notes().comments.push_back(std::move(notes));
    }
    return summary;
  }

  std::string eval_note_for(const Evaluation& evaluation, int seat) const {
    return eval_note(evaluation.expected_scores.value()[seat], seat, game_.state().seats());
  }

  /// The game must be where the play begins.
  MarkedPlay describe(std::span<const Action> play, const MoveAnalysis& analysis, int turn,
                      size_t at) const {
    const State& state = game_.state();
    Explanation explanation = explain(game_, play, analysis);
    return {.turn = turn,
            .seat = state.seat(),
            .first = at,
            .marked = at + analysis.moves_shared,
            .position = state.text(),
            .moves = action_texts(state, play),
            .better = action_texts(state, first_play_of(state, analysis.better)),
            .loss = analysis.loss,
            .mark = mistakes[analysis.grade() - 1].mark,
            .reasons = std::move(explanation.codes),
            .text = std::move(explanation.text)};
  }

  /// Marks the move, unless the author gave it a sign, and returns the note for its comment.
  static std::string mark_mistake(Notes& notes, const MoveAnalysis& analysis) {
    std::string note = fmt::format("[%loss {:.2f}]", analysis.loss);
    if (std::ranges::any_of(notes.marks, is_sign)) return note;
    notes.marks.push_back(mistakes[analysis.grade() - 1].mark);
    return note + fmt::format(" [%mark {}]", notes.marks.back());
  }

  BetterLine make_better_line(Node& node, const MoveAnalysis& analysis, size_t moves_left,
                              int seat) const {
    const size_t longest = std::max<size_t>(moves_left, 9);
    const auto rest = std::span(analysis.better).subspan(analysis.moves_shared);
    const auto shown = rest.first(std::min(rest.size(), longest));
    return {&node,
            {shown.begin(), shown.end()},
            eval_note(analysis.score + analysis.loss, seat, game_.state().seats())};
  }

  Evaluator& evaluator_;
  const State& start_;
  GameInProgress game_;
  size_t played_ = 0;  ///< How many actions of the main line `game_` has had.
  SeatSet judged_;
  std::function<void()> count_action_;
  std::vector<BetterLine> better_lines_;
};

/// Readies an engine for a game, and returns whether copies of it may share that. Where answers are
/// looked up and not searched for, there is nothing to gain.
bool prepare_engine(Engine& engine, const State& start, size_t actions) {
  engine.budget_for_actions(actions);
  return !start.game().is_small && !engine.exact_scores(start) && engine.make_answers_independent();
}

/// A thread costs an engine and a few repeated searches, so it must have enough to do.
size_t threads_worth_using(size_t available, size_t stretches) {
  constexpr size_t min_stretches_for_each = 3;
  return std::clamp<size_t>(stretches / min_stretches_for_each, 1, available);
}

}  // namespace

AnalysisSummary analyse(Record& record, Engine& engine, const Progress& progress, SeatSet judged,
                        const SpareThreads& spare) {
  assert(record.start);
  const State& start = *record.start;
  Record analysed = record.copy();
  Evaluator evaluator(engine, start);
  remove_analysis_notes(analysed, engine.name());
  const size_t actions = count_actions(analysed.main);
  const bool can_share = prepare_engine(engine, start, actions);
  // Looking at one pupil must not take away another's marks, so those are made again.
  const SeatSet to_mark = judged | seats_marked_in(record.main, start);

  const std::vector<Stretch> stretches = stretches_of(analysed.main, start);
  std::vector<StretchReport> reports(stretches.size());
  StretchDealer dealer(stretches.size());
  std::atomic<size_t> begun = 0;
  const auto annotate_from = [&](std::optional<size_t> wanted, Annotator& annotator) {
    for (auto at = dealer.take(wanted); at; at = dealer.take(*at + 1))
      reports[*at] = annotator.annotate_main(analysed.main, stretches[*at]);
  };
  const auto lead = [&] {
    Annotator annotator(evaluator, start, to_mark, [&] { progress(begun++, actions); });
    analysed.comments.push_back(
        fmt::format("{} [%analysis {}]", annotator.score_note(), as_embedded_value(engine.name())));
    annotate_from(0, annotator);
  };
  const auto help = [&] {
    const std::unique_ptr<Engine> copy = spare.copy_engine();
    Evaluator own(*copy, start);
    prepare_engine(*copy, start, actions);
    Annotator annotator(own, start, to_mark, [&] { ++begun; });
    annotate_from(std::nullopt, annotator);
  };
  const size_t threads = can_share ? threads_worth_using(spare.count + 1, stretches.size()) : 1;
  if (threads == 1) {
    lead();
  } else {
    spare.run(threads, [&](size_t number) { number == 0 ? lead() : help(); });
  }

  AnalysisSummary summary{.judged = judged};
  for (StretchReport& report : reports) {
    add_to_summary(summary, std::move(report.summary));
    for (const BetterLine& line : report.better_lines)
      add_better_line(*line.node, line.actions, line.eval);
  }
  record = std::move(analysed);
  return summary;
}

}  // namespace kavade
