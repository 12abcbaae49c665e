// What a screen shows of an open event. src/page/script/core/event_requests.ts describes each key.

#include "app/open_event.hpp"
#include "event/doubts.hpp"
#include "event/matcher.hpp"
#include "event/results.hpp"
#include "event/season/dates.hpp"
#include "study/captions.hpp"

namespace kavade::app {
namespace {

/// A director at a screen knows nothing of tags.
std::string why_in_plain_words(const Report& report) {
  return report.details().lacks_termination
             ? tr("the sheet gives a result, but its moves do not finish the game")
             : report.details().why;
}

void write_table(JsonWriter& json, const Event& event, const EventTable& table) {
  const Report& paired = event.pairing(table);
  const Report& shown = event.reports[event.standing(table)];
  const Report& sheet = event.reports[std::ranges::max(table.reports, {}, [&](ReportId id) {
    return std::pair(event.reports[id].length, event.reports[id].has_error);
  })];
  const bool counts = event.has_result(table) && !table.is_in_doubt;
  const bool is_bye = shown.kind == PlayedGame::Kind::bye;
  json.begin_object()
      .field("id", paired.details().key)
      .field("round", paired.heading->round.number)
      .field("number", paired.table);
  json.field("names", event.names_in(shown)).key("sides").begin_array();
  for (int seat = 0; seat < shown.seats() && shown.heading->start; ++seat)
    json.value(shown.heading->game->seat_name(seat));
  json.end_array().key("places").begin_array();
  for (int seat = 0; counts && seat < shown.result.seats; ++seat) {
    const auto& scores = shown.result.half_points;
    const bool is_absent = (shown.absent >> seat & 1U) != 0 ||
                           (shown.kind == PlayedGame::Kind::no_show && scores[seat] == 0);
    json.value(is_absent ? 0 : 1 + std::ranges::count_if(scores, [&](int score) {
                                 return score > scores[seat];
                               }));
  }
  json.end_array()
      .field("outcome", counts ? outcome_of(event, shown) : "")
      .field("why", why_in_plain_words(shown));
  json.field("ruling", shown.details().ruling)
      .field("appeal", shown.details().appeal)
      .field("sheet", sheet.details().key);
  json.field("isBlank", event.is_blank(table) && !table.is_in_doubt)
      .field("isBye", is_bye)
      .field("isOut", !counts)
      .field("isInDoubt", table.is_in_doubt)
      .field("isReplay", table.is_replay);
  json.field("hasMoves", sheet.length > 0)
      .field("hasError", sheet.has_error)
      .field("canSwap", can_swap_at(event, table));
  json.field("canRecord",
             !event.has_result(table) && !table.is_in_doubt && !sheet.has_error && !shown.is_ruled);
  json.field("canClear",
             shown.is_ruled || (counts && !is_bye && shown.length == 0 && !shown.has_error))
      .end_object();
}

void write_doubt(JsonWriter& json, const Event& event, const Doubt& doubt) {
  using Kind = Doubt::Kind;
  const Report& report = event.reports[doubt.report];
  const bool is_stray = doubt.kind == Kind::stray || !doubt.table;
  const bool is_choice = doubt.kind == Kind::reports_differ;
  json.begin_object().field("code", name_of(doubt.code));
  json.field("message", doubt.code == Code::no_result ? why_in_plain_words(report) : doubt.message);
  json.field_or_null(
      "table", is_stray ? "" : event.pairing(event.tables[doubt.table.value()]).details().key);
  json.field("isChoice", is_choice)
      .field("isRepeat", doubt.kind == Kind::repeated)
      .field("isKnockedOut", doubt.kind == Kind::knocked_out)
      .key("reports")
      .begin_array();
  for (const ReportId id :
       is_choice ? std::vector{doubt.other.value(), doubt.report} : std::vector{doubt.report}) {
    const Report& each = event.reports[id];
    const bool needs_more = doubt.kind == Kind::name || doubt.kind == Kind::two_tables ||
                            doubt.kind == Kind::knocked_out ||
                            (doubt.kind == Kind::repeated && each.heading->round.is_given()) ||
                            (is_stray && doubt.code == Code::unlisted_player);
    json.begin_object()
        .field("key", each.details().key)
        .field("source", each.heading->file)
        .field("number", each.table)
        .field("says", outcome_of(event, each));
    json.field("names", event.names_in(each))
        .field("isGame", each.state != Report::State::passed_over)
        .field("isRemark", each.is_remark && !is_stray);
    json.field("canAccept", each.is_decided() && each.names_its_table() && !needs_more)
        .field("canSetAside",
               each.state != Report::State::blank && doubt.kind != Kind::knocked_out);
    json.key("tables").begin_array();
    for (const EventTable& table :
         is_stray&& each.is_live() ? std::span(event.tables) : std::span<const EventTable>()) {
      const Report& paired = event.pairing(table);
      const bool is_likely =
          !event.has_result(table) ||
          paired.heading->round.number ==
              std::min(each.heading->round.number - 1, event.last_round() - 1) + 1;
      if (is_likely && paired.kind != PlayedGame::Kind::bye &&
          (each.seats_named() == 0 || each.seats() == paired.seats()))
        json.value(paired.details().key);
    }
    json.end_array().end_object();
  }
  json.end_array().end_object();
}

void write_entrants(JsonWriter& json, const Event& event, const EntryList& list) {
  std::vector<uint32_t> last_seated(event.players.size());
  std::vector<bool> has_game(event.players.size());
  const uint32_t round = event.last_round();
  for (const EventTable& table : event.tables) {
    const Report& paired = event.pairing(table);
    for (const uint32_t player : paired.players) {
      if (player == no_player) continue;
      last_seated[player] = std::max({last_seated[player], paired.heading->round.number, 1U});
      if (paired.heading->round.number == round && paired.kind != PlayedGame::Kind::bye)
        has_game[player] = true;
    }
  }
  json.field("columns", list.columns).key("entrants").begin_array();
  for (size_t player = 0; player < list.entrants.size(); ++player) {
    const Entrant& entrant = list.entrants[player];
    const std::set<uint64_t> absences = entrant.rounds_absent();
    json.begin_object()
        .field("name", entrant.name)
        .field("details", entrant.details)
        .field("joins", entrant.joins);
    json.field("leaves",
               entrant.leaves < UINT64_MAX ? std::optional(entrant.leaves) : std::nullopt);
    json.field("absences", std::vector(absences.begin(), absences.end()))
        .field("wasPaired", last_seated[player] > 0);
    json.field("canBeSeated", round > 0 && !has_game[player] && entrant.leaves >= round &&
                                  entrant.joins <= round + 1 &&
                                  event.settings.system != System::knockout)
        .end_object();
  }
  json.end_array();
}

/// Says what the director's next step is.
void write_next_step(JsonWriter& json, const Event& event) {
  const Division* division = event.division_of(event.settings.game);
  const bool is_ready = event.doubts.empty() && event.has_every_result();
  std::string_view step = !event.entrants || event.entrants->entrants.size() < 2 ? "entrants"
                          : is_ready                                             ? "pair"
                                                                                 : "results";
  bool has_third_place = false;
  std::string champion;
  // A Swiss goes on for as long as the director likes, and is too slow to pair on the off chance.
  if (step == "pair" && division != nullptr &&
      division->system.value_or(System::swiss) != System::swiss) {
    const auto next = next_round(event, false);
    if (next && next->tables.empty() && !next->is_blocked) step = "over";
    if (next && !next->tables.empty() && std::ranges::all_of(next->tables, &PairedTable::is_replay))
      step = "replay";
    const auto with_third = next_round(event, true);
    has_third_place = next && with_third && with_third->tables.size() > next->tables.size();
  }
  if (division != nullptr && division->system == System::knockout) {
    if (const auto winner =
            DivisionResults::for_standings(event, *division, Doubted::left_out).champion)
      champion = event.players.name(*winner);
  }
  json.field("next", step).field("hasThirdPlace", has_third_place).field("champion", champion);
}

}  // namespace

std::string outcome_of(const Event& event, const Report& report) {
  if (!report.is_decided()) return "";
  Record record{report.heading->start};
  const std::vector<std::string> names = event.names_in(report);
  for (int seat = 0; seat < std::ssize(names); ++seat)
    record.tags.push_back({std::string(name_of(player_tag(seat))), names[seat]});
  if (!record.start || report.result.seats != report.seats()) return report.result.text();
  const bool is_plain = report.is_ruled && report.kind != PlayedGame::Kind::bye;
  return result_in_words(record, report.result, is_plain ? Termination::none : report.termination,
                         report.absent);
}

std::string event_json(const Event& event) {
  const EntryList none{};
  const EntryList& list = event.entrants ? *event.entrants : none;
  const std::optional<size_t> affiliation = list.affiliation_column();
  const std::vector<std::string> usual =
      affiliation ? std::vector{list.columns[*affiliation]} : std::vector<std::string>();
  const auto tie_breaks =
      event.settings.tie_breaks.value_or(Scoring::usual_for(event.settings.system).tie_breaks);
  std::string out;
  JsonWriter json(out, JsonWriter::Spacing::tight);
  json.begin_object()
      .field("date", in_order_of_dates({&event, 1}).front().date)
      .field("lastRound", event.last_round())
      .field("openRound", first_round_not_begun(event));
  const Division* division = event.division_of(event.settings.game);
  const auto start = division != nullptr ? usual_start(event, *division) : nullptr;
  json.field("fullTable", start ? start->seats() : 2);
  json.field("affiliation", join(usual, ""))
      .field("published", event.settings.shown.value_or(usual));
  json.field("usedTieBreaks", tie_breaks.empty()
                                  ? std::vector<std::string>()
                                  : names_between_commas(tie_breaks_text(tie_breaks)));
  write_entrants(json, event, list);
  write_next_step(json, event);
  json.key("tables").begin_array();
  for (const EventTable& table : event.tables) write_table(json, event, table);
  json.end_array().key("doubts").begin_array();
  // In this order they stay in their places, however the front has ordered the reports.
  std::vector<Doubt> doubts = event.doubts;
  std::ranges::stable_sort(doubts, {}, [&](const Doubt& doubt) -> const std::string& {
    return event.reports[doubt.report].details().key;
  });
  for (const Doubt& doubt : doubts) write_doubt(json, event, doubt);
  json.end_array().end_object();
  return out;
}

std::string swaps_json(const Event& event, const std::string& table, const std::string& name) {
  const EventTable* own = find_table(event, table);
  const Division* division = event.division_of(event.settings.game);
  const auto player = event.players.find(name);
  if (own == nullptr || division == nullptr || !player) return "[]";
  const uint32_t round = event.pairing(*own).heading->round.number;
  const Crosstable earlier = DivisionResults::for_pairing(event, *division).crosstable;
  std::string out;
  JsonWriter json(out);
  const auto write_repeats = [&](size_t arriving, size_t leaving, const Report& paired) {
    const auto is_own_bye = [&](const PlayedGame& game) {
      return game.round < round && game.kind == PlayedGame::Kind::bye &&
             std::ranges::count(game.players, arriving) > 0;
    };
    if (paired.kind == PlayedGame::Kind::bye &&
        std::ranges::any_of(earlier.played_games(), is_own_bye))
      json.value(std::vector{event.players.name(arriving)});
    for (const uint32_t rival : paired.players) {
      if (rival != leaving && earlier.have_met(arriving, rival))
        json.value(std::vector{event.players.name(arriving), event.players.name(rival)});
    }
  };
  json.begin_array();
  for (const EventTable& other : event.tables) {
    const Report& paired = event.pairing(other);
    // When all play all, the meetings are fixed.
    if (paired.heading->round.number != round || !can_swap_at(event, other) ||
        (division->system == System::round_robin && &other != own))
      continue;
    for (const uint32_t partner : paired.players) {
      if (partner == no_player || partner == *player) continue;
      json.begin_object()
          .field("name", event.players.name(partner))
          .field("table", paired.details().key)
          .key("repeats")
          .begin_array();
      if (&other != own) write_repeats(partner, *player, event.pairing(*own));
      if (&other != own) write_repeats(*player, partner, paired);
      json.end_array().end_object();
    }
  }
  json.end_array();
  return out;
}

}  // namespace kavade::app
