#include "cli/sprt_flags.hpp"

#include <cmath>

#include "system/failure.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"

namespace kavade {

std::vector<Flag> with_sprt_flags(std::vector<Flag> flags) {
  flags.push_back({"--sprt", "ELO0,ELO1[,ALPHA,BETA]",
                   "Test whether the first engine's lead is one or the other, with these error "
                   "rates (default 0.05)"});
  flags.push_back({"--sprt-elo",
                   "KIND",
                   "logistic (the default), or normalised, as in fastchess",
                   {"logistic", "normalised", "normalized"}});
  return flags;
}

std::optional<Sprt> sprt_from(const Arguments& arguments) {
  if (arguments.has("--sprt-elo")) arguments.require("--sprt");
  if (!arguments.has("--sprt")) return std::nullopt;
  const std::string text = arguments.text("--sprt");
  std::vector<double> numbers;
  for (const std::string_view part : split(text, ','))
    numbers.push_back(parse_signed_decimal(trim(part)).value_or(NAN));
  const bool is_complete = numbers.size() == 2 || numbers.size() == 4;
  numbers.resize(4, Sprt::default_error);
  const Sprt sprt{numbers[0], numbers[1], numbers[2], numbers[3],
                  arguments.text("--sprt-elo").starts_with("normal")};
  // Much past this, no spread of pairs' scores could give such a normalised lead.
  const int widest = sprt.is_normalised ? 200 : 1000;
  if (is_complete && -widest <= sprt.elo0 && sprt.elo0 < sprt.elo1 && sprt.elo1 <= widest &&
      sprt.alpha > 0 && sprt.beta > 0 && sprt.alpha + sprt.beta < 1)
    return sprt;
  throw Failure("--sprt takes two rising Elo values within ±" + std::to_string(widest) +
                " and perhaps two error rates, such as 0,5 or 0,5,0.05,0.1, not " +
                in_quotes(text));
}

}  // namespace kavade
