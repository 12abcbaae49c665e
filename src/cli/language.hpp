// How the command line speaks: in which language, and with what advice about its flags.

#pragma once

#include "app/inputs.hpp"

namespace kavade::cli {

/// The language that LANGUAGE, LC_ALL, LC_MESSAGES and LANG ask for, by GNU gettext's rules. The
/// locale need not be installed.
Language language_of_locale();

std::string flag_advice(FrontAdvice advice, Arguments arguments);

}  // namespace kavade::cli
