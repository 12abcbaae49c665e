#include "record/ruling.hpp"

#include <algorithm>

#include "record/absent.hpp"
#include "text/plain_text.hpp"
#include "text/translation.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

void set_outcome(Ruling& ruling, std::optional<Result> result, Termination termination,
                 std::string reason) {
  ruling.result = result;
  ruling.termination = termination;
  ruling.reason = std::move(reason);
}

void rule_on_illegal_action(Ruling& ruling, const MainLine& line, IllegalAction illegal) {
  assert(ruling.position != nullptr);
  const State& state = *ruling.position;
  ruling.offender = state.seat();
  ruling.has_illegal_action = true;
  if (illegal == IllegalAction::leaves_unfinished) {
    ruling.reason = tr("{seat}'s action is illegal: {reason}",
                       {{"seat", state.seat_name()}, {"reason", line.fault_message}});
    return;
  }
  set_outcome(ruling, Result::from_places(state.seats(), line.places, state.seat()),
              Termination::illegal_move,
              tr("{seat} forfeits by an illegal action: {reason}",
                 {{"seat", state.seat_name()}, {"reason", line.fault_message}}));
}

/// Why the result that an unfinished game claims does not count; empty if it claims none.
std::string objection_to_claim(const Reading& reading) {
  constexpr std::array objections{Code::bad_result,          Code::result_conflict,
                                  Code::places_earned,       Code::missing_termination,
                                  Code::unknown_termination, Code::not_finished,
                                  Code::false_repetition};
  std::string doubt = reading.fault_in_tags(TagId::result, TagId::termination);
  if (!doubt.empty() || (!reading.claim.result && reading.claim.unsound.empty())) return doubt;
  const auto found = std::ranges::find_first_of(reading.findings, objections, {}, &Finding::code);
  return found != reading.findings.end() ? found->message : "";
}

void rule_on_unfinished(Ruling& ruling, const Reading& reading) {
  const MainLine& line = reading.main_line;
  const Claim& claim = reading.claim;
  const State& state = *ruling.position;
  const bool claim_stands = claim.result && claim.unsound.empty() &&
                            claim.result->respects(line.places) &&
                            reading.fault_in_tags(TagId::result, TagId::termination).empty();
  if (claim_stands && is_off_the_board(claim.termination)) {
    set_outcome(ruling, claim.result, claim.termination,
                tr("decided off the board, as the record says"));
  } else if (const auto winner = line.places.winner(state.seats())) {
    set_outcome(ruling, state.provisional_result(), Termination::normal,
                tr("{seat} has won, and those still playing tie",
                   {{"seat", state.game().seat_name(*winner)}}));
  } else if (line.repeated) {
    set_outcome(ruling, state.provisional_result(), Termination::repetition,
                tr("the last position has occurred three times"));
  } else {
    ruling.reason =
        tr("the game is unfinished, with {seat} to play", {{"seat", state.seat_name()}});
    ruling.objection = objection_to_claim(reading);
    if (!ruling.objection.empty()) ruling.reason += "; " + ruling.objection;
  }
}

void decide_what_counts(Ruling& ruling, const Reading& reading) {
  const std::string_view decision = reading.record.decision();
  const std::string_view name = name_of(ruling.appeal.empty() ? TagId::ruling : TagId::appeal);
  std::string& why = ruling.why_not_counted = reading.fault_in_tags(TagId::ruling, TagId::absent);
  if (!why.empty()) return;
  ruling.is_struck_out = plain_value(decision).starts_with('*');
  if (ruling.is_struck_out) {
    why =
        tr("the {tag} gives it no result: {text}", {{"tag", name}, {"text", in_quotes(decision)}});
  } else if (ruling.is_ruled() && !reading.claim.ruling) {
    why = reading.claim.ruling_fault;
  } else if (const auto unclear =
                 std::ranges::find(reading.findings, Code::bad_absent, &Finding::code);
             unclear != reading.findings.end()) {
    why = unclear->message;
  } else if (const auto result = ruling.is_ruled() ? reading.claim.ruling : ruling.result) {
    if (const auto counted = result_with_absent(*result, reading.claim.absent)) {
      ruling.counted = *counted;
      ruling.is_changed_by_absence = *counted != *result;
    } else {
      why = counted.refusal().message;
    }
  }
}

}  // namespace

Ruling adjudicate(const Reading& reading, IllegalAction illegal) {
  const MainLine& line = reading.main_line;
  const Claim& claim = reading.claim;
  Ruling ruling{.directors_ruling = std::string(trim(reading.record.tag(TagId::ruling))),
                .appeal = std::string(trim(reading.record.tag(TagId::appeal)))};
  if (reading.record.start) ruling.position = reading.record.final_state();
  if (line.over) {
    set_outcome(ruling, ruling.position->provisional_result(), Termination::normal,
                ruling.position->ending_text());
    if (line.fault != MainLine::Fault::none)
      ruling.reason += "; " + tr("what follows does not count");
  } else if (line.fault == MainLine::Fault::unreadable) {
    ruling.readable = false;
    ruling.position.reset();
    ruling.reason = line.fault_message;
  } else if (line.fault == MainLine::Fault::illegal) {
    rule_on_illegal_action(ruling, line, illegal);
  } else {
    rule_on_unfinished(ruling, reading);
  }
  if (ruling.position)
    ruling.forfeits = forfeits_in(
        reading.record, ruling.has_illegal_action ? Termination::none : ruling.termination,
        claim.absent);
  if (!ruling.offender && !ruling.forfeits.empty()) ruling.offender = ruling.forfeits.front().seat;
  // Of two claims that disagree, the one to report is one that the ruling overrules.
  if (claim.result) ruling.claimed = claim.result->text();
  if (!claim.unsound.empty() && !ruling.overrules_claim()) ruling.claimed = claim.unsound;
  decide_what_counts(ruling, reading);
  return ruling;
}

}  // namespace kavade
