#include "record/header.hpp"

#include <algorithm>
#include <unordered_map>

#include "record/date.hpp"
#include "rules/catalogue.hpp"
#include "text/front_advice.hpp"
#include "text/plain_text.hpp"
#include "text/unicode.hpp"

namespace kavade {
namespace {

/// Whether the main line cannot be replayed while this tag is in doubt.
bool decides_play(TagId id) {
  return id == TagId::game || id == TagId::rules || id == TagId::setup || id == TagId::seed;
}

bool have_same_value(TagId id, const TagText& first, const TagText& second) {
  if (id == TagId::date) return canonical_date(first.value()) == canonical_date(second.value());
  if (id != TagId::result) return first.value() == second.value();
  const auto result = Result::parse(trim(first.text));
  return first.text == second.text || (result && result == Result::parse(trim(second.text)));
}

void check_date(const TagText& tag, Findings& findings) {
  const DateReadings date = read_date(tag.text);
  if (!date.is_date || date.days.size() == 1) return;
  findings.add(Code::unclear_date, tag.place,
               date.days.empty()
                   ? tr("there is no such day as {date}", {{"date", in_quotes(tag.text)}})
                   : tr("the date {date} could be {dates}; write it in that form",
                        {{"date", in_quotes(tag.text)}, {"dates", list_with_or(date.days)}}));
}

}  // namespace

std::string hint_for_default(const OptionInfo& option) {
  return with_advice(tr(option.default_hint), FrontAdvice::give_rules,
                     {{"rules", std::string(option.name) + "=N"}});
}

Checked<Defaults> Defaults::from(std::string_view game, std::string_view rules,
                                 std::string_view setup) {
  Defaults defaults{nullptr, std::string(rules), std::string(setup)};
  if (game.empty()) {
    if (auto refusal = check_against_every_game(rules, setup)) return *refusal;
    return defaults;
  }
  auto start = make_state(game, rules, setup);
  if (!start) return start.refusal();
  defaults.game = &(*start)->game();
  return defaults;
}

void Header::note_fault(TagId id, std::string message) {
  if (std::ranges::count(faults, id, &TagFault::id) == 0)
    faults.push_back({id, std::move(message)});
}

void Header::copy_to(Record& record) const {
  record.start = setting != nullptr ? setting->start : nullptr;
  record.tags.clear();
  for (size_t index = 0; index < known.size(); ++index) {
    const auto id = static_cast<TagId>(index);
    const bool has_own_member =
        (decides_play(id) && id != TagId::seed) || id == TagId::result || id == TagId::termination;
    if (known[index] == nullptr || has_own_member) continue;
    std::string value = known[index]->value();
    if (id == TagId::date) value = canonical_date(value);
    if (id == TagId::seed) value = std::string(PlainText(value).text());
    record.tags.push_back({std::string(name_of(id)), std::move(value)});
  }
  for (const TagText* tag : others) record.tags.push_back({std::string(tag->name), tag->value()});
}

const Header& HeaderReader::read(std::span<const TagText> tags, SourceText opening,
                                 Findings& findings) {
  header_.known = {};
  header_.others.clear();
  header_.faults.clear();
  header_.game = nullptr;
  header_.setting = nullptr;
  header_.seed.reset();
  if (classify_tags(tags, findings)) find_setting(opening, findings);
  if (!header_.others.empty()) classify_other_tags(findings);
  check_values(findings);
  return header_;
}

/// Divides the tags into known and other ones. Returns whether those that decide play are sound.
bool HeaderReader::classify_tags(std::span<const TagText> tags, Findings& findings) {
  bool playable = true;
  for (const TagText& tag : tags) {
    const size_t errors = findings.errors();
    if (tag.form == TagText::Form::broken) {
      findings.add(Code::bad_tag, tag.place,
                   tr("cannot read this tag; a tag is written [Name \"value\"], on one line"));
      header_.note_fault(tag.id,
                         tr("the tag {tag} cannot be read", {{"tag", in_quotes(tag.name)}}));
    } else if (tag.id == TagId::other) {
      header_.others.push_back(&tag);
    } else {
      store_known_tag(tag.id, tag, findings);
    }
    if (findings.errors() > errors && decides_play(tag.id)) playable = false;
  }
  return playable;
}

void HeaderReader::store_known_tag(TagId id, const TagText& tag, Findings& findings) {
  const TagText*& slot = header_.known[static_cast<size_t>(id)];
  if (slot != nullptr) return check_duplicate(id, *slot, tag, findings);
  slot = &tag;
}

void HeaderReader::check_duplicate(TagId id, const TagText& first, const TagText& second,
                                   Findings& findings) {
  if (have_same_value(id, first, second)) return;
  std::string message = tr("the tag {tag} is given twice, as {first} and as {second}",
                           {{"tag", in_quotes(first.name)},
                            {"first", in_quotes(first.value())},
                            {"second", in_quotes(second.value())}});
  findings.add(Code::duplicate_tag, second.place, message);
  header_.note_fault(id, std::move(message));
}

/// Turns tags named for a colour into Player tags, drops duplicates, and warns of misspellings.
void HeaderReader::classify_other_tags(Findings& findings) {
  // Most games have the same tags as the game before.
  if (header_.game == plain_others_game_ &&
      std::ranges::equal(header_.others, plain_others_, {}, &TagText::name))
    return;
  const size_t count = header_.others.size();
  const size_t findings_before = findings.size();
  std::unordered_map<std::string, const TagText*> seen;
  const bool may_repeat = header_.others.size() > 1;
  std::erase_if(header_.others, [&](const TagText* tag) {
    if (const TagId player = tag_for_colour(header_.game, tag->name); player != TagId::other) {
      store_known_tag(player, *tag, findings);
      return true;
    }
    check_spelling(*tag, findings);
    if (!may_repeat) return false;
    const auto [first, is_new] = seen.emplace(lower_case(tag->name), tag);
    if (!is_new) check_duplicate(TagId::other, *first->second, *tag, findings);
    return !is_new;
  });
  if (header_.others.size() < count || findings.size() > findings_before || findings_before > 0)
    return;
  plain_others_game_ = header_.game;
  plain_others_.clear();
  for (const TagText* tag : header_.others) plain_others_.emplace_back(tag->name);
}

void HeaderReader::check_spelling(const TagText& tag, Findings& findings) const {
  const std::string_view meant = intended_tag_name(header_.game, tag.name);
  if (meant.empty()) return;
  findings.add_doubt(Code::misspelt_tag, tag.place,
                     tr("the tag {tag} is unknown, and has no effect; did you mean {meant}?",
                        {{"tag", in_quotes(tag.name)}, {"meant", meant}}));
}

void HeaderReader::find_setting(SourceText opening, Findings& findings) {
  const std::string_view game = header_.text(TagId::game);
  const std::string_view rules = header_.text(TagId::rules);
  const std::string_view setup = header_.text(TagId::setup);
  if (game.empty() && defaults_.game == nullptr) return report_missing_game(opening, findings);
  int named_seats = max_seats;
  while (named_seats > 2 && header_.text(player_tag(named_seats - 1)).empty()) --named_seats;

  auto found = std::ranges::find_if(setting_cache_, [&](const CachedSetting& old) {
    return old.named_seats == named_seats && old.rules == rules && old.game == game &&
           old.setup == setup;
  });
  if (found == setting_cache_.end()) {
    constexpr size_t max_cached = 32;
    if (setting_cache_.size() == max_cached) setting_cache_.clear();
    TagId reading = TagId::game;
    auto setting = make_setting(named_seats, reading);
    if (!setting) {
      const Refusal& refusal = setting.refusal();
      const TagText* tag =
          header_.find(refusal.code == Code::bad_option_value ? TagId::rules : reading);
      return findings.add(refusal.code, tag != nullptr ? tag->place : opening, refusal.message);
    }
    setting_cache_.push_back({std::string(game), std::string(rules), std::string(setup),
                              named_seats, std::move(*setting)});
    found = setting_cache_.end() - 1;
  }
  header_.setting = &found->setting;
  header_.game = &found->setting.start->game();
}

/// On a refusal, `reading` is the tag at fault.
Checked<GameSetup> HeaderReader::make_setting(int named_seats, TagId& reading) {
  auto named =
      header_.text(TagId::game).empty() ? defaults_.game : find_game(header_.text(TagId::game));
  if (!named) return named.refusal();
  const GameInfo& game = *(header_.game = *named);
  reading = TagId::rules;
  auto tagged = parse_options(game, header_.text(TagId::rules));
  if (!tagged) return tagged.refusal();
  ChosenOptions& chosen = *tagged;
  std::string_view setup = header_.text(TagId::setup);
  const bool may_infer_players =
      Options(game.options).has("players") && !chosen.contains("players");
  if (may_infer_players && named_seats > 2) chosen["players"] = named_seats;

  auto flagged = parse_options(game, defaults_.rules, UnknownOption::skip);
  if (!flagged) return flagged.refusal();
  GameSetup setting;
  for (const auto& given : *flagged) setting.uses_defaults |= chosen.insert(given).second;
  for (const OptionInfo& option : game.options) {
    if (!chosen.contains(option.name) && !option.default_hint.empty())
      setting.guessed_option = &option;
  }
  if (may_infer_players && !setup.empty()) chosen.erase("players");
  if (setup.empty() && looks_like_position(game, defaults_.setup)) setup = defaults_.setup;
  setting.uses_defaults |= header_.text(TagId::game).empty() || setup != header_.text(TagId::setup);
  setting.has_setup = !setup.empty();
  reading = TagId::setup;
  auto start = make_state(game, chosen, setup);
  if (start) {
    setting.start = std::move(*start);
    return setting;
  }
  if (setting.guessed_option == nullptr) return start.refusal();
  const OptionInfo& guess = *setting.guessed_option;
  chosen[guess.name] = guess.max;
  if (auto other = make_state(game, chosen, setup); !other) return other.refusal();
  return Refusal{start.refusal().code, start.refusal().message + "; " + hint_for_default(guess)};
}

void HeaderReader::report_missing_game(SourceText opening, Findings& findings) const {
  const bool has_tags =
      !header_.others.empty() || opening.starts_with('[') || opening.starts_with('{') ||
      std::ranges::any_of(header_.known, [](const TagText* tag) { return tag != nullptr; });
  const std::string message = (has_tags ? tr("this game has no Game tag")
                                        : tr("a game starts here, with no Game tag above it")) +
                              "; " + tr("add one, such as [Game \"Teen Goti\"]");
  findings.add(Code::missing_game, opening, with_advice(message, FrontAdvice::give_game));
}

void HeaderReader::check_values(Findings& findings) {
  if (const std::string_view seed = header_.text(TagId::seed); !seed.empty()) {
    header_.seed = parse_unsigned(PlainText(seed).text());
    if (!header_.seed) {
      header_.setting = nullptr;
      findings.add(Code::bad_seed, header_.find(TagId::seed)->place,
                   tr("a Seed is a whole number from 0 to 18446744073709551615, not {text}",
                      {{"text", in_quotes(seed)}}));
    }
  }
  if (const TagText* date = header_.find(TagId::date);
      date != nullptr && date->text != last_clear_date_) {
    const size_t before = findings.size();
    check_date(*date, findings);
    if (findings.size() == before) last_clear_date_ = date->text;
  }
  if (header_.setting == nullptr) return;
  const int seats = header_.setting->start->seats();
  for (int seat = seats; seat < max_seats; ++seat) {
    if (header_.text(player_tag(seat)).empty()) continue;
    findings.add(Code::extra_player, header_.find(player_tag(seat))->place,
                 tr("Player{number} is named, but this game has {seats} seats",
                    {{"number", seat + 1}, {"seats", seats}}));
  }
}

}  // namespace kavade
