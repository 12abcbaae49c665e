#include "tournament/audit.hpp"

#include <fmt/format.h>

#include "text/unicode.hpp"

namespace kavade {

void Audit::add(const ParsedGame& parsed) {
  const Record& record = parsed.reading.record;
  if (!record.start || copies_.add(parsed) || !record.start->game().has_throws) return;
  (record.start->shells() == Shells::four() ? four_ : six_).add(record);
}

std::string Audit::text() const {
  std::string out = four_.text();
  if (six_.has_games()) {
    out = four_.has_games() ? "With four shells:\n\n" + out + "\n" : "";
    out += "With six shells:\n\n" + six_.text();
  }
  const auto copies = copies_.copies();
  out += copies.empty() ? "No two games are more alike than chance explains.\n"
                        : "\nMore alike than chance explains:\n";
  for (const CopyFinder::Copy& copy : copies) {
    out += printable(fmt::format("  {}, game {} and {}, game {}: {}", copy.original.file,
                                 copy.original.number, copy.game.file, copy.game.number,
                                 copy.likeness)) +
           "\n";
  }
  return out;
}

std::string Audit::json() const {
  std::string out;
  JsonWriter json(out);
  json.begin_object();
  for (const bool only_flagged : {true, false}) {
    json.key(only_flagged ? "flagged" : "players").begin_array();
    four_.write_players(json, only_flagged);
    six_.write_players(json, only_flagged);
    json.end_array();
  }
  json.field("mouth_up", four_.audit().mouth_up);
  if (six_.has_games()) json.field("mouth_up_of_six", six_.audit().mouth_up);
  json.key("copies").begin_array();
  for (const CopyFinder::Copy& copy : copies_.copies()) {
    json.begin_object().field("file", copy.game.file).field("number", copy.game.number);
    json.key("original")
        .begin_object()
        .field("file", copy.original.file)
        .field("number", copy.original.number);
    json.end_object().field("likeness", copy.likeness).end_object();
  }
  json.end_array().end_object();
  return out + "\n";
}

}  // namespace kavade
