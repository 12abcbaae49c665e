// A viewer that has only the detailed JSON must draw what the position text says.

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "notation/json/json_record_writer.hpp"
#include "tests/support/matchers.hpp"
#include "tests/support/properties.hpp"
#include "tests/support/variants.hpp"

namespace kavade::test {
namespace {

using DetailJson = nlohmann::json;

std::string detailed_json(const std::string& kgn) {
  std::string out;
  write_json(out, read_game(kgn).record, JsonForm::detailed);
  return out;
}

/// The pieces at each place on the page, from the bottom up. A place is its y and its x.
using ViewerPiles = std::map<std::pair<double, double>, std::vector<DetailJson>>;

/// This is all that a viewer does, and it is the same for every game.
ViewerPiles draw_as_a_viewer(const DetailJson& board, const DetailJson& pieces) {
  ViewerPiles piles;
  for (const DetailJson& piece : pieces) {
    const DetailJson& squares = board.at("squares");
    const auto square = std::find_if(squares.begin(), squares.end(), [&](const DetailJson& each) {
      return each.at("name") == piece.at("square") &&
             (!each.contains("seat") || each.at("seat") == piece.at("seat"));
    });
    RC_ASSERT(square != squares.end());
    auto& pile = piles[{square->at("y").get<double>(), square->at("x").get<double>()}];
    RC_ASSERT(piece.at("level").get<size_t>() == pile.size());
    pile.push_back(piece);
  }
  return piles;
}

/// Teen Goti's and Talluka's rows, as their position text has them.
std::string drawn_rows(const ViewerPiles& piles, int size) {
  std::vector<std::string> rows(size, std::string(size, '.'));
  for (const auto& [place, pile] : piles) {
    const auto [y, x] = place;
    if (y >= size) continue;
    RC_ASSERT(pile.size() == 1U);
    rows[static_cast<size_t>(y)][static_cast<size_t>(x)] =
        pile[0].at("piece").get<std::string>()[0];
  }
  return join(rows, "/");
}

/// Singhasan Sangram's stacks off Start, such as "7=DP/LS".
std::multiset<std::string> drawn_stacks(const ViewerPiles& piles) {
  std::multiset<std::string> stacks;
  for (const auto& [place, pile] : piles) {
    const auto square = pile[0].at("square").get<std::string>();
    std::vector<std::string> names;
    for (const DetailJson& piece : pile) names.push_back(piece.at("piece").get<std::string>());
    if (square != "Start") stacks.insert((square == "End" ? "E" : square) + "=" + join(names, "/"));
  }
  return stacks;
}

/// Chowka Bara's tokens, each as its seat and the square that it is drawn on, such as "2Pb2".
std::multiset<std::string> drawn_tokens(const ViewerPiles& piles, int size) {
  std::multiset<std::string> tokens;
  for (const auto& [place, pile] : piles) {
    const Square square{static_cast<int>(place.second), size - 1 - static_cast<int>(place.first)};
    for (const DetailJson& piece : pile)
      tokens.insert(piece.at("seat").dump() + (piece.contains("paired") ? "P" : "") +
                    (square.rank < 0 ? "@" : square.text()));
  }
  return tokens;
}

void assert_drawn_as_written(const DetailJson& game, const DetailJson& pieces,
                             const std::string& position) {
  const ViewerPiles piles = draw_as_a_viewer(game.at("board"), pieces);
  const std::string written = position.substr(0, position.find(' '));
  std::multiset<std::string> listed;
  if (game.at("game") == "singhasan") {
    for (const std::string_view stack : split(written, ',')) listed.emplace(stack);
    listed.erase("-");
    RC_ASSERT(drawn_stacks(piles) == listed);
    RC_ASSERT(pieces.size() == 6U);
  } else if (game.at("game") == "chowka-bara") {
    int seat = 0;
    for (const std::string_view squares : split(written, '/')) {
      ++seat;
      for (const std::string_view square : split(squares, ',')) {
        for (int left = square[0] == 'P' ? 2 : 1; left > 0; --left)
          listed.insert(std::to_string(seat).append(square));
      }
    }
    RC_ASSERT(drawn_tokens(piles, game.at("rules").value("board", 5)) == listed);
  } else {
    const bool is_talluka = game.at("game") == "talluka";
    RC_ASSERT(drawn_rows(piles, is_talluka ? 8 : 3) == written);
    RC_ASSERT(pieces.size() == (is_talluka ? 20U : 6U));
  }
}

std::string piece_at(const DetailJson& piece, const char* key) {
  return piece.at("piece").dump() + piece.at("seat").dump() + piece.at(key).dump();
}

void assert_moved_leads_on(const DetailJson& before, const DetailJson& action) {
  std::multiset<std::string> carried;
  std::multiset<std::string> after;
  for (const DetailJson& piece : before) carried.insert(piece_at(piece, "square"));
  for (const DetailJson& piece : action.at("pieces")) after.insert(piece_at(piece, "square"));
  const DetailJson& moved = action.at("moved");
  for (const DetailJson& piece : moved)
    RC_ASSERT(!carried.extract(piece_at(piece, "from")).empty());
  for (const DetailJson& piece : moved) carried.insert(piece_at(piece, "to"));
  RC_ASSERT(carried == after);
  if (!action.contains("to")) return;
  RC_ASSERT(piece_at(moved.at(0), "from") == piece_at(action, "from"));
  RC_ASSERT(piece_at(moved.at(0), "to") == piece_at(action, "to"));
}

void assert_line_is_drawn(const DetailJson& game, const DetailJson& line,
                          const DetailJson* pieces) {
  for (const DetailJson& action : line) {
    for (const DetailJson& variation : action.value("variations", DetailJson::array()))
      assert_line_is_drawn(game, variation, pieces);
    if (action.contains("throw")) continue;
    assert_drawn_as_written(game, action.at("pieces"), action.at("position").get<std::string>());
    assert_moved_leads_on(*pieces, action);
    pieces = &action.at("pieces");
  }
}

void assert_game_is_drawn(const std::string& kgn) {
  const std::string text = detailed_json(kgn);
  const DetailJson game = DetailJson::parse(text);
  assert_drawn_as_written(game, game.at("pieces"), game.at("start").get<std::string>());
  assert_line_is_drawn(game, game.at("actions"), &game.at("pieces"));
  RC_ASSERT(findings_in(text).empty());
  RC_ASSERT(converted(text, Format::kgn) == converted(kgn, Format::kgn));
}

class DetailedJson : public testing::TestWithParam<size_t> {};

TEST_P(DetailedJson, DrawsThePiecesOfEveryPositionAndReadsBack) {
  expect_always(4, [] {
    assert_game_is_drawn(random_game({GetParam(), pick_below(1'000'000), 40, {"note"}}).kgn);
  });
}

INSTANTIATE_TEST_SUITE_P(AllGames, DetailedJson, testing::Range(size_t{0}, variants.size()));

TEST(DetailedJsonOfRareMoves, DrawsAPairsCaptureAndASeatThatLeaves) {
  const std::string kgn = R"([Game "chowka-bara"] [Rules "players=3 tokens=2 pairs=yes"]
      [Setup "b2,b2/b3,b3/c5,a5 1 ? 12 -"] 2: Pb2xb3 out3 *)";
  expect_always(1, [&] { assert_game_is_drawn(kgn); });
  const DetailJson actions = DetailJson::parse(detailed_json(kgn)).at("actions");
  EXPECT_EQ(actions.at(1).at("moved").size(), 4U);
  EXPECT_EQ(actions.at(2).at("moved"),
            DetailJson::parse(R"([{"piece": "3", "seat": 3, "from": "a5", "to": "c5"}])"));
}

}  // namespace
}  // namespace kavade::test
