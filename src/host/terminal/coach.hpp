#pragma once

#include "terminal/live_game.hpp"
#include "ugi/advisers.hpp"

namespace kavade {

/// What the built-in tutor has to say to a player, in sentences.
class Coach {
 public:
  std::string hint(const LiveGame& live);

  /// Of the last play by a seat that `is_person` accepts.
  std::string cost_of_last_play(const Record& record, const std::function<bool(int)>& is_person);

 private:
  std::unique_ptr<Adviser> tutor_ = built_in_tutor({});
};

}  // namespace kavade
