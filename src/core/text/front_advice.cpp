#include "text/front_advice.hpp"

namespace kavade {
namespace {

Adviser fronts_adviser = nullptr;

}  // namespace

void set_adviser(Adviser adviser) { fronts_adviser = adviser; }

std::string with_advice(std::string message, FrontAdvice advice, Arguments arguments) {
  const std::string clause = fronts_adviser != nullptr ? fronts_adviser(advice, arguments) : "";
  if (!clause.empty()) message.append("; ").append(clause);
  return message;
}

}  // namespace kavade
