#include "app/open_game.hpp"

#include "analysis/analysis.hpp"
#include "analysis/puzzles.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "render/study_json.hpp"
#include "rules/catalogue.hpp"
#include "search/estimate.hpp"
#include "study/advice.hpp"
#include "study/captions.hpp"
#include "study/editing.hpp"
#include "study/rules_summary.hpp"

namespace kavade::app {
namespace {

Refusal cannot(std::string why) { return {Code::bad_field, std::move(why)}; }

Refusal name_is_taken(const std::string& name) {
  return cannot(tr("{name} is the engine's name; choose another", {{"name", in_quotes(name)}}));
}

/// The text's first game, or else a game that has only the text's errors.
StudyGame first_game_in(const std::string& text) {
  StudyGame found{0, {}, {}};
  bool is_game = false;
  SourceInputs inputs;
  inputs.add_text("", text);
  inputs.visit_all([&](const ParsedGame& parsed) {
    if (is_game || (!parsed.is_game() && parsed.reading.is_valid())) return;
    found = StudyGame::from(parsed);
    is_game = parsed.is_game();
  });
  return found;
}

struct ReadText {
  std::string text;
  Language language = Language::english;  ///< That of the game's errors.
  StudyGame game{0, {}, {}};
  std::optional<StepTree> tree;
};

/// The last text is remembered, so that stepping through a game does not read it again.
const ReadText& read_text(const std::string& text) {
  static ReadText last;
  if (text != last.text || language() != last.language) {
    last.language = language();
    last.tree.reset();
    last.game = first_game_in(last.text = text);
    if (last.game.record.start) last.tree.emplace(last.game.record);
  }
  return last;
}

/// The new text is read back first, so that no change can spoil a game.
Checked<GameAtStep> write_back(const Record& record, const Path& path) {
  const ReadText& read = read_text(kgn_text(record));
  if (!read.tree) return cannot(tr("this game cannot be read"));
  if (!read.game.faults.empty()) return cannot(read.game.faults.front().message);
  return GameAtStep{read.text, step_at(*read.tree, path).value_or(0)};
}

/// Thinks enough for a remark that someone is waiting for, on a phone.
std::unique_ptr<Engine> quick_engine(const State& start) {
  return built_in_engine(Level::search, {.nodes = start.game().has_throws ? 2'000 : 40'000});
}

/// A screen cannot make a table, so this does not say how to.
std::string caveat_for(const State& start) {
  return why_estimates_are_rough(start).empty()
             ? ""
             : " " + tr("Under these options, estimates are rough.");
}

}  // namespace

Checked<GameAtStep> new_game(const NewGameRequest& request) {
  auto start = make_state(request.game, request.rules);
  if (!start) {
    const GameInfo* game = game_named(request.game);
    if (game == nullptr) return start.refusal();
    return Refusal{start.refusal().code,
                   rules_summary_of(*game).with_options_in_words(start.refusal().message)};
  }
  LiveGame game =
      start_game({std::move(*start), {{"Date", request.date}}}, {.has_real_shells = !request.seed},
                 request.seed.value_or(0), LiveGame::Moves::own);
  for (int seat = 0; seat < game.state().seats(); ++seat) {
    std::string name = seat < std::ssize(request.names) ? printable(trim(request.names[seat])) : "";
    if (request.strength && static_cast<uint64_t>(seat) != request.persons_seat) {
      name = engine_names[*request.strength % engine_names.size()];
      if (game.state().seats() > 2) name += fmt::format(" {}", seat + 1);
    } else if (engine_strength_named(name)) {
      return name_is_taken(name);
    }
    if (!name.empty()) game.seat_player(seat, name);
  }
  return write_back(game.record(), {});
}

std::string headline_json(const std::string& text) {
  return study_json(first_game_in(text), nullptr);
}

std::string game_json(const std::string& text) {
  const ReadText& read = read_text(text);
  return study_json(read.game, read.tree ? &*read.tree : nullptr);
}

Checked<std::string> with_tags(const std::string& text, const std::vector<Tag>& changes) {
  for (const Tag& tag : changes) {
    if (!is_tag_name(tag.name))
      return Refusal{Code::bad_tag,
                     tr("{name} cannot be the name of a tag", {{"name", in_quotes(tag.name)}})};
    if (tag.name.starts_with("Player") && engine_strength_named(trim(tag.value)))
      return name_is_taken(std::string(trim(tag.value)));
  }
  std::optional<std::string> changed;
  SourceInputs inputs;
  inputs.add_text("", text);
  inputs.visit_all([&](const ParsedGame& parsed) {
    if (!changed && parsed.is_game()) changed = retagged_text(parsed, changes);
  });
  if (!changed) return cannot(tr("this game's tags cannot be changed until its text is mended"));
  return *changed;
}

Checked<OpenGame> OpenGame::open(const GameAtStep& at, bool is_recorded) {
  const ReadText& read = read_text(at.text);
  if (!read.tree) return cannot(tr("this game cannot be read"));
  return OpenGame(read.text, read.game, *read.tree, std::min(at.step, read.tree->size() - 1),
                  is_recorded);
}

std::string OpenGame::scene(bool hides_drawings) const {
  return scene_json(game_.record, tree_, step_, hides_drawings);
}

std::string OpenGame::path() const { return line_text(start(), path_to(tree_, step_)); }

Checked<GuessVerdict> OpenGame::judge(std::string_view movetext) const {
  const TypedActions typed = read_typed_actions(state(), movetext);
  if (typed.error) return Refusal{typed.error->code, typed.error->message};
  return judge_guess(tree_, step_, typed.actions);
}

Checked<std::string> OpenGame::explain_move(size_t from, size_t to, std::string_view piece) const {
  const Layout layout = state().layout();
  if (std::max(from, to) >= layout.cells.size()) return cannot("there is no such cell");
  // An entering move names a throw and no square. Any throw in hand shows why none will do.
  const Pool& pool = state().turn().pool;
  const bool enters = layout.cells[from].name.empty() && !pool.empty();
  if (enters && to != layout.tracks[state().seat()].front())
    return tr("a token from your hand goes on your home square");
  const CheckedAction checked = state().check_action(
      enters ? "@" + std::to_string(pool.smallest()) : move_between(layout, from, to, piece));
  return checked.code == Code::unreadable_token || checked.is_legal()
             ? tr("choose one of your own pieces, and then a square that it can reach")
             : rules_summary_of(start().game()).with_options_in_words(checked.reason);
}

/// Makes the change on a copy of the record. The change may move `path`, the place to show after
/// it.
Checked<GameAtStep> OpenGame::edit(const Edit& change) const {
  if (!game_.faults.empty())
    return cannot(tr("this game has an error, so it cannot be changed here; mend it first"));
  Record record = game_.record.copy();
  Path path = path_to(tree_, step_);
  if (MaybeRefusal refusal = change(record, StepTree(record)[step_].node, path)) return *refusal;
  return write_back(record, path);
}

Checked<GameAtStep> OpenGame::try_actions(std::string_view movetext) const {
  const TypedActions typed = read_typed_actions(state(), movetext);
  if (typed.error) return Refusal{typed.error->code, typed.error->message};
  Path whole = path_to(tree_, step_);
  whole.insert(whole.end(), typed.actions.begin(), typed.actions.end());
  const StepOnPath known = last_step_on(tree_, whole);
  if (known.depth == whole.size()) return GameAtStep{text_, known.step};
  return edit([&](Record& record, const Node* /*node*/, Path& path) -> MaybeRefusal {
    path = whole;
    if (add_line(record, StepTree(record)[known.step].node, std::span(whole).subspan(known.depth)))
      return std::nullopt;
    return cannot(tr("this game has no move that a variation could replace"));
  });
}

Checked<GameAtStep> OpenGame::take_notes(const std::string& earlier_text,
                                         const std::string& origin_text) const {
  const StudyGame earlier = first_game_in(earlier_text);
  return edit([&](Record& record, const Node* /*node*/, Path& /*path*/) -> MaybeRefusal {
    const State* old = earlier.record.start.get();
    if (old == nullptr) return std::nullopt;
    if (&old->game() != &start().game() || old->options() != start().options() ||
        old->text() != start().text())
      return cannot(tr(
          "this game has other options or another start, so it cannot take the notes; keep both"));
    const StudyGame origin = first_game_in(origin_text);
    kavade::take_notes(record, earlier.record, origin.record);
    take_tags(record, earlier.record, origin.record);
    return std::nullopt;
  });
}

Checked<GameAtStep> OpenGame::promote_line() const {
  return edit([](Record& record, const Node* node, Path& /*path*/) {
    if (node != nullptr) kavade::promote_line(record, *node);
    return std::nullopt;
  });
}

Checked<GameAtStep> OpenGame::cut_line() const {
  return edit([&](Record& record, const Node* node, Path& path) {
    if (node == nullptr) return std::nullopt;
    // Actions that only repeat the main line go with the first action that does not.
    size_t first = step_;
    while (tree_[tree_[first].parent].repeats != 0 && tree_[tree_[first].parent].next == first &&
           tree_[first].alternative == 0)
      first = tree_[first].parent;
    kavade::cut_line(record, *StepTree(record)[first].node);
    path.pop_back();
    return std::nullopt;
  });
}

Checked<GameAtStep> OpenGame::set_comment(const std::string& comment) const {
  return edit([&](Record& record, const Node* node, Path& /*path*/) {
    kavade::set_comment(record, node, comment);
    return std::nullopt;
  });
}

Checked<GameAtStep> OpenGame::toggle_sign(std::string_view sign) const {
  const auto mark = static_cast<int>(std::ranges::find(mark_signs, sign) - mark_signs.begin()) + 1;
  return edit([&](Record& record, const Node* node, Path& /*path*/) -> MaybeRefusal {
    if (node == nullptr || !is_sign(mark))
      return cannot(tr("only a move or a throw can have a mark"));
    kavade::toggle_sign(record, *node, mark);
    return std::nullopt;
  });
}

Checked<GameAtStep> OpenGame::toggle_diagram() const {
  const bool is_wanted = !tree_.has_diagram_mark(step_);
  return edit([&](Record& record, const Node* node, Path& /*path*/) {
    set_diagram_mark(record, node, is_wanted);
    return std::nullopt;
  });
}

Checked<GameAtStep> OpenGame::toggle_drawing(std::optional<Drawing> drawing) const {
  Drawings drawings = drawing ? tree_.drawings(step_) : Drawings();
  if (drawing) {
    const Layout layout = state().layout();
    for (const size_t index : {drawing->from, drawing->to}) {
      if (index >= layout.cells.size() || layout.cells[index].name.empty() ||
          (layout.cells[index].kind == Cell::Kind::tray &&
           layout.cells[index].owner != state().seat()))
        return cannot(tr("draw on the squares of the board"));
    }
    if (drawing->colour_number() == std::string_view::npos)
      return cannot("there is no such colour");
    const bool was_there = std::ranges::count(drawings.items, *drawing) > 0;
    std::erase_if(drawings.items, [&](const Drawing& other) {
      return other.from == drawing->from && other.to == drawing->to;
    });
    if (!was_there) drawings.items.push_back(*drawing);
  }
  const std::string commands = drawings.commands(state());
  return edit([&](Record& record, const Node* node, Path& /*path*/) {
    set_drawings(record, node, commands);
    return std::nullopt;
  });
}

Seating OpenGame::seating() const {
  Seating seating{.has_real_shells = game_.record.tag("Seed").empty()};
  for (int seat = 0; seat < start().seats(); ++seat)
    seating.people[seat] = is_recorded_ || !engine_strength_named(game_.record.player(seat));
  return seating;
}

Awaited OpenGame::awaited(bool plays_on) const {
  if (game_.record.result || !game_.faults.empty()) return Awaited::nothing;
  const Seating seated = seating();
  const NextStep next = next_step({game_.record.copy(), 0}, seated);
  if (next == NextStep::game_over) return Awaited::nothing;
  const size_t end = tree_.main_line_end();
  const StatePtr now = tree_.view(end).state->clone();
  if (end > 0 && !plays_on) {
    const Action last = tree_[end].node->action;
    const int actor = last.is_out() ? last.value : tree_[end].seat;
    std::bitset<max_seats> playing = seated.people;
    for (int seat = 0; seat < now->seats(); ++seat)
      playing[seat] = playing[seat] && !now->places().includes(seat);
    if (seated.people[actor] && now->places().includes(actor) && (!last.is_out() || playing.none()))
      return Awaited::decision;
  }
  if (next == NextStep::person_acts) return Awaited::choice;
  return next == NextStep::program_throws && seated.people[now->seat()] ? Awaited::shake
                                                                        : Awaited::advance;
}

Checked<GameAtStep> OpenGame::advance(uint64_t seed) const {
  return play_on([&](LiveGame& game) -> MaybeRefusal {
    switch (next_step(game, seating())) {
      case NextStep::claim_repetition: game.draw(); break;
      case NextStep::program_throws: game.play(game.next_throw()); break;
      case NextStep::pass: game.play(Action::passing()); break;
      case NextStep::engine_moves: game.play(engines_move(seed)); break;
      default: return cannot("there is nothing for the program to do");
    }
    return std::nullopt;
  });
}

/// Makes a change to the game in progress, and shows the end of its main line.
Checked<GameAtStep> OpenGame::play_on(const std::function<MaybeRefusal(LiveGame&)>& change) const {
  return edit([&](Record& record, const Node* /*node*/, Path& path) {
    const uint64_t seed = parse_unsigned(record.tag("Seed")).value_or(0);
    LiveGame game(std::move(record), seed, LiveGame::Moves::own);
    MaybeRefusal refusal = change(game);
    if (const auto result = game.state().result()) game.end(*result, Termination::normal);
    record = game.whole_record();
    path = actions_of(record.main);
    return refusal;
  });
}

Checked<GameAtStep> OpenGame::play(std::string_view action) const {
  return play_on([&](LiveGame& game) -> MaybeRefusal {
    auto checked = read_action(game.state(), action);
    if (!checked) return checked.refusal();
    game.play(*checked);
    return std::nullopt;
  });
}

Checked<GameAtStep> OpenGame::undo() const {
  return play_on([&](LiveGame& game) -> MaybeRefusal {
    if (game.record().result && is_off_the_board(parse_termination(game.record().termination))) {
      game.reopen();
    } else if (!take_back(game, seating())) {
      return cannot(tr("there is nothing to take back"));
    }
    return std::nullopt;
  });
}

Checked<GameAtStep> OpenGame::resign(int seat) const {
  return play_on([&](LiveGame& game) -> MaybeRefusal {
    if (seat < 0 || seat >= game.state().seats()) return cannot("there is no such seat");
    if (game.state().places().includes(seat)) return cannot(tr("that player has a place already"));
    if (game.state().seats() > 2) {
      game.play(Action::leaving(seat));
    } else {
      game.resign(seat);
    }
    return std::nullopt;
  });
}

Checked<GameAtStep> OpenGame::draw() const {
  return play_on([](LiveGame& game) {
    game.draw();
    return std::nullopt;
  });
}

Action OpenGame::engines_move(uint64_t seed) const {
  const GameInProgress game(start(), actions_of(game_.record.main));
  const size_t strength =
      engine_strength_named(game_.record.player(game.state().seat())).value_or(0);
  const std::array<std::pair<Level, GoLimits>, 4> strengths{{{Level::random, {}},
                                                             {Level::greedy, {}},
                                                             {Level::search, {.depth = 1}},
                                                             {Level::search, {.movetime = 400}}}};
  const auto& [level, limits] = strengths[strength];
  const auto engine = built_in_engine(level, limits, seed);
  engine->begin_game(start());
  return engine->search(game).line.front();
}

std::string OpenGame::hint() const {
  return hint_text(*quick_engine(start()), start(), path_to(tree_, step_), MoveStyle::words) +
         caveat_for(start());
}

std::string OpenGame::cost(bool only_of_people) const {
  const std::bitset<max_seats> seats =
      only_of_people ? seating().people : ~std::bitset<max_seats>();
  return cost_text(*quick_engine(start()), start(), path_to(tree_, step_), seats,
                   MoveStyle::words) +
         caveat_for(start());
}

std::string OpenGame::coaching() const {
  const auto judged =
      judge_last_play(*quick_engine(start()), start(), path_to(tree_, step_), seating().people);
  return judged && judged->is_whole && judged->analysis.grade() > 0 ? coaching_json(*judged)
                                                                    : "null";
}

Checked<OpenGame::Analysis> OpenGame::analyse(const Progress& progress) const {
  if (!game_.faults.empty()) return cannot(tr("this game has an error; mend it first"));
  Record record = game_.record.copy();
  const AnalysisSummary summary =
      kavade::analyse(record, *built_in_engine(Level::search, {}), progress);
  std::string report = summary_json(record, summary, caveat_for(start()));
  auto analysed = write_back(record, path_to(tree_, step_));
  if (!analysed) return analysed.refusal();
  return Analysis{std::move(*analysed), std::move(report),
                  GameReview::of(record, summary).packed()};
}

std::vector<std::string> OpenGame::puzzles(const std::string& source) const {
  const auto engine = built_in_engine(Level::search, {});
  std::vector<std::string> texts;
  NewPuzzles fresh;
  for (const Record& puzzle : puzzles_in(game_.record, source, *engine, ignore_progress)) {
    if (fresh.admit(puzzle)) texts.push_back(kgn_text(puzzle));
  }
  return texts;
}

}  // namespace kavade::app
