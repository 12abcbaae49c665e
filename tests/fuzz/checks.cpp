#include "tests/fuzz/checks.hpp"

#include <cstdlib>
#include <iostream>
#include <nlohmann/json.hpp>

#include "notation/json/json_record_writer.hpp"
#include "notation/kgn/kgn_writer.hpp"
#include "tests/support/reading.hpp"
#include "text/unicode.hpp"

namespace kavade::test {
namespace {

void check_printing(const Finding& finding, const Origin& origin) {
  const std::string_view input = origin.locator.text();
  require(finding.span.data() >= input.data() && end_of(finding.span) <= end_of(input),
          "a finding points into its input", finding.message);
  std::string text;
  append_finding(text, finding, origin, {});
  require_same(text, printable_lines(text), "a finding is safe on a terminal");
  std::string json;
  append_finding_json(json, finding, origin);
  require(nlohmann::json::accept(json), "a finding in JSON is well-formed", json);
}

void check_round_trips(const Record& record) {
  const std::string kgn = kgn_text(record);
  require_same(kgn, join(canonical_games(kgn), "and\n"), "canonical KGN reads as itself");
  std::string json;
  write_json(json, record);
  require_same(kgn, join(canonical_games(json), "and\n"), "JSON gives the canonical KGN back");
}

}  // namespace

void require(bool holds, std::string_view what, std::string_view evidence) {
  if (holds) return;
  std::cerr << "It does not hold that " << what << ":\n" << printable_lines(evidence) << '\n';
  std::abort();
}

void require_same(std::string_view first, std::string_view second, std::string_view what) {
  if (first != second) require(false, what, std::string(first).append("\n----\n").append(second));
}

void check_records(std::string_view text, std::string_view file) {
  bool all_valid = true;
  std::string with_tree;
  visit_entries(text, {.file = std::string(file)}, [&](const ParsedGame& parsed) {
    for (const Finding& finding : parsed.reading.findings) {
      check_printing(finding, parsed.origin);
      with_tree += one_line_text(finding);
    }
    all_valid &= parsed.reading.is_valid();
    if (parsed.is_valid_game()) check_round_trips(parsed.reading.record);
    if (!parsed.is_game()) return;
    const Ruling ruling = adjudicate(parsed.reading, IllegalAction::forfeits);
    require(!ruling.reason.empty(), "a ruling has a reason", parsed.text.whole);
  });
  std::string without_tree;
  visit_entries(text, {.file = std::string(file), .detail = Detail::findings},
                [&](const ParsedGame& parsed) {
                  for (const Finding& finding : parsed.reading.findings) {
                    without_tree += one_line_text(finding);
                  }
                });
  require_same(with_tree, without_tree, "findings do not depend on the tree");
  if (!all_valid) return;
  const std::string once = converted(text, Format::kgn);
  require_same(once, converted(once, Format::kgn), "formatting twice is formatting once");
}

void check_fast_paths(std::string_view text) {
  require(findings_in(text) == findings_in(text, {.route = Route::definition}),
          "the fast paths find what the definition does", text);
}

}  // namespace kavade::test
