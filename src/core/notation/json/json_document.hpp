// A parsed JSON value, stored as a flat array of nodes. Unlike nlohmann's own tree, it knows where
// each value is in the text, keeps repeated keys, and has a bounded size. JsonGame reads from it.

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "findings/finding.hpp"

namespace kavade {

class JsonDocument {
 public:
  enum class Type : uint8_t { null, boolean, number, string, array, object };

  /// Values are numbered in the order of the text; the whole document is 0.
  using Value = uint32_t;

  /// Returns what is wrong with the text, if anything.
  std::optional<Finding> parse(SourceText text);

  Type type(Value value) const { return nodes_[value].type; }
  SourceText place(Value value) const {
    return text_.substr(nodes_[value].begin, nodes_[value].size);
  }

  /// The content of a string or a number.
  std::string_view text(Value value) const {
    const size_t end = value + 1 < nodes_.size() ? nodes_[value + 1].key_begin : pool_.size();
    return pooled(nodes_[value].key_end, end);
  }
  std::string_view key(Value value) const {
    return pooled(nodes_[value].key_begin, nodes_[value].key_end);
  }

  /// Calls `visit(child)` for each item or member.
  template <class Visit>
  void for_each(Value parent, Visit visit) const {
    for (Value child = parent + 1; child < nodes_[parent].next; child = nodes_[child].next)
      visit(child);
  }

  /// The member with this key. A null member counts as absent.
  std::optional<Value> member(Value object, std::string_view name) const;

  Value parent(Value value) const { return nodes_[value].parent; }

  /// The value whose text starts here.
  Value value_at(const char* place) const;

  /// Names a value for a message, as in "actions[3].variations[0][1]".
  std::string path(Value value) const;

 private:
  class Builder;

  struct Node {
    uint32_t begin;
    uint32_t size;
    uint32_t key_begin;
    uint32_t key_end;
    Value parent;
    uint32_t index;  ///< Its position among its parent's children.
    Value next;      ///< The first value that is not within this one.
    Type type;
  };

  std::string_view pooled(size_t begin, size_t end) const {
    return std::string_view(pool_).substr(begin, end - begin);
  }

  SourceText text_;
  std::vector<Node> nodes_;
  std::string pool_;  ///< Holds each value's key followed by its text.
};

}  // namespace kavade
