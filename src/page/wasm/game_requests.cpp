// The requests that are about games.

#include "app/open_game.hpp"
#include "app/publishing.hpp"
#include "requests.hpp"

extern "C" [[clang::import_name("progress")]] void browser_progress(size_t done, size_t all);

namespace kavade {
namespace {

using app::OpenGame;

MaybeRefusal write_game(JsonWriter& json, const Checked<app::GameAtStep>& game) {
  if (!game) return game.refusal();
  json.begin_object().field("text", game->text).field("step", game->step).end_object();
  return std::nullopt;
}

/// Opens the game that the fields `text` and `step` give, and answers about it.
template <MaybeRefusal (*Answer)(const OpenGame&, Fields&, JsonWriter&)>
MaybeRefusal about_game(Fields& fields, JsonWriter& json) {
  const auto game = OpenGame::open(
      {fields.text("text"), static_cast<size_t>(fields.number("step"))}, fields.flag("isRecorded"));
  return game ? Answer(*game, fields, json) : game.refusal();
}

template <Checked<app::GameAtStep> (OpenGame::*Change)() const>
MaybeRefusal change(const OpenGame& game, Fields& /*fields*/, JsonWriter& json) {
  return write_game(json, (game.*Change)());
}

MaybeRefusal scene(const OpenGame& game, Fields& fields, JsonWriter& json) {
  return write_json(json, game.scene(fields.flag("hidesDrawings")));
}

MaybeRefusal path(const OpenGame& game, Fields& /*fields*/, JsonWriter& json) {
  return write_value(json, game.path());
}

MaybeRefusal judge(const OpenGame& game, Fields& fields, JsonWriter& json) {
  const auto verdict = game.judge(fields.text("moves"));
  if (!verdict) return verdict.refusal();
  json.begin_object()
      .field("step", verdict->step)
      .field("canTranspose", verdict->can_transpose)
      .end_object();
  return std::nullopt;
}

MaybeRefusal explain(const OpenGame& game, Fields& fields, JsonWriter& json) {
  return write_checked(
      json, game.explain_move(fields.number("from"), fields.number("to"), fields.text("piece")));
}

MaybeRefusal try_moves(const OpenGame& game, Fields& fields, JsonWriter& json) {
  return write_game(json, game.try_actions(fields.text("moves")));
}

MaybeRefusal take_notes(const OpenGame& game, Fields& fields, JsonWriter& json) {
  return write_game(json, game.take_notes(fields.text("earlier"), fields.text("origin")));
}

MaybeRefusal comment(const OpenGame& game, Fields& fields, JsonWriter& json) {
  return write_game(json, game.set_comment(fields.text("comment")));
}

MaybeRefusal sign(const OpenGame& game, Fields& fields, JsonWriter& json) {
  return write_game(json, game.toggle_sign(fields.text("sign")));
}

MaybeRefusal drawing(const OpenGame& game, Fields& fields, JsonWriter& json) {
  const std::string& colour = fields.text("colour");
  if (colour.empty()) return write_game(json, game.toggle_drawing({}));
  return write_game(
      json, game.toggle_drawing(Drawing{colour[0], static_cast<size_t>(fields.number("from")),
                                        static_cast<size_t>(fields.number("to"))}));
}

MaybeRefusal awaited(const OpenGame& game, Fields& fields, JsonWriter& json) {
  constexpr std::array<std::string_view, 5> names{"nothing", "advance", "shake", "choice",
                                                  "decision"};
  return write_value(json, names[static_cast<size_t>(game.awaited(fields.flag("playsOn")))]);
}

MaybeRefusal advance(const OpenGame& game, Fields& fields, JsonWriter& json) {
  return write_game(json, game.advance(fields.number("seed")));
}

MaybeRefusal play(const OpenGame& game, Fields& fields, JsonWriter& json) {
  return write_game(json, game.play(fields.text("action")));
}

MaybeRefusal resign(const OpenGame& game, Fields& fields, JsonWriter& json) {
  return write_game(json, game.resign(static_cast<int>(fields.number("seat"))));
}

MaybeRefusal hint(const OpenGame& game, Fields& /*fields*/, JsonWriter& json) {
  return write_value(json, game.hint());
}

MaybeRefusal cost(const OpenGame& game, Fields& fields, JsonWriter& json) {
  return write_value(json, game.cost(fields.flag("onlyOfPeople")));
}

MaybeRefusal coach(const OpenGame& game, Fields& /*fields*/, JsonWriter& json) {
  return write_json(json, game.coaching());
}

MaybeRefusal analyse(const OpenGame& game, Fields& /*fields*/, JsonWriter& json) {
  const auto analysis = game.analyse(browser_progress);
  if (!analysis) return analysis.refusal();
  write_game(json.begin_object().key("game"), analysis->game);
  json.key("summary").raw(analysis->summary).field("review", analysis->review).end_object();
  return std::nullopt;
}

MaybeRefusal sum_up(Fields& fields, JsonWriter& json) {
  return write_json(json, app::sum_up(fields.texts("reviews"), app::ReviewForm::for_screen));
}

MaybeRefusal puzzles(const OpenGame& game, Fields& fields, JsonWriter& json) {
  return write_value(json, game.puzzles(fields.text("source")));
}

MaybeRefusal catalogue(Fields& /*fields*/, JsonWriter& json) {
  return write_json(json, app::catalogue_json());
}

MaybeRefusal open_text(Fields& fields, JsonWriter& json) {
  return write_json(json, app::game_json(fields.text("text")));
}

MaybeRefusal headline(Fields& fields, JsonWriter& json) {
  return write_json(json, app::headline_json(fields.text("text")));
}

MaybeRefusal begin_game(Fields& fields, JsonWriter& json) {
  const auto names = fields.texts("names");
  return write_game(json, app::new_game({fields.text("game"),
                                         fields.text("rules"),
                                         fields.text("date"),
                                         fields.number_if_any("seed"),
                                         {names.begin(), names.end()},
                                         fields.number_if_any("strength"),
                                         fields.number("seat")}));
}

MaybeRefusal retag(Fields& fields, JsonWriter& json) {
  const auto names = fields.texts("names");
  const auto values = fields.texts("values");
  std::vector<Tag> tags;
  for (size_t at = 0; at < std::min(names.size(), values.size()); ++at)
    tags.push_back({names[at], values[at]});
  return write_checked(json, app::with_tags(fields.text("text"), tags));
}

MaybeRefusal explore(Fields& fields, JsonWriter& json) {
  auto games = sheets_in(fields);
  if (!games) return games.refusal();
  return write_value(json, app::explore({fields.text("position"), true}, **games).data);
}

MaybeRefusal booklet(Fields& fields, JsonWriter& json) {
  auto games = sheets_in(fields);
  if (!games) return games.refusal();
  return write_value(json, app::booklet_page(**games));
}

MaybeRefusal publish(Fields& fields, JsonWriter& json) {
  LeftOut left_out;
  json.begin_object().key("texts").begin_array();
  for (const std::string& text : fields.texts("texts"))
    json.value(app::published_text(text, left_out));
  json.end_array().field("leftOut", left_out.text()).end_object();
  return std::nullopt;
}

MaybeRefusal preview(Fields& fields, JsonWriter& json) {
  const auto texts = fields.texts("texts");
  return write_value(json, app::booklet_preview({texts.begin(), texts.end()}, texts.size()));
}

}  // namespace

Handler game_handler(std::string_view name) {
  static const std::map<std::string_view, Handler> handlers{
      {"catalogue", catalogue},
      {"open", open_text},
      {"headline", headline},
      {"begin", begin_game},
      {"retag", retag},
      {"explore", explore},
      {"booklet", booklet},
      {"publish", publish},
      {"preview", preview},
      {"scene", about_game<scene>},
      {"path", about_game<path>},
      {"judge", about_game<judge>},
      {"explain", about_game<explain>},
      {"try", about_game<try_moves>},
      {"takeNotes", about_game<take_notes>},
      {"promote", about_game<change<&OpenGame::promote_line>>},
      {"cut", about_game<change<&OpenGame::cut_line>>},
      {"comment", about_game<comment>},
      {"sign", about_game<sign>},
      {"diagram", about_game<change<&OpenGame::toggle_diagram>>},
      {"drawing", about_game<drawing>},
      {"awaited", about_game<awaited>},
      {"advance", about_game<advance>},
      {"play", about_game<play>},
      {"undo", about_game<change<&OpenGame::undo>>},
      {"resign", about_game<resign>},
      {"draw", about_game<change<&OpenGame::draw>>},
      {"hint", about_game<hint>},
      {"cost", about_game<cost>},
      {"coach", about_game<coach>},
      {"sumUp", sum_up},
      {"analyse", about_game<analyse>},
      {"puzzles", about_game<puzzles>}};
  return handlers.contains(name) ? handlers.at(name) : nullptr;
}

}  // namespace kavade
