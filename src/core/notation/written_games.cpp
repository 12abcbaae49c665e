#include "notation/written_games.hpp"

#include "notation/kgn_writer.hpp"

namespace kavade {

void WrittenGames::add(const Record& record) {
  digest_ = split_mix(digest_, fingerprint(kgn_text(record)));
}

void WrittenGames::add(const Entry& entry) {
  if (entry.is_valid_game()) return add(entry.reading.record);
  if (entry.is_game()) digest_ = split_mix(digest_, 1);
}

WrittenGames WrittenGames::in(const std::string& name, ByteSource& bytes,
                              const Defaults& defaults) {
  WrittenGames games;
  GameReader reader(defaults, Detail::record);
  read_source(name, bytes, reader, [&](const Entry& entry) { games.add(entry); });
  return games;
}

}  // namespace kavade
