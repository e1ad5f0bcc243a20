#pragma once

#include <map>
#include <string>

namespace openclkit::sanitize {

// A text whose parts are replaced from the inside out. Offsets stay those of the original.
class EditedText {
 public:
  explicit EditedText(const std::string& original) : original_{original} {}

  std::string slice(std::size_t begin, std::size_t end) const {
    std::string text;
    for (auto edit = edits_.lower_bound(begin); edit != edits_.end() && edit->second.end <= end; ++edit) {
      text.append(original_, begin, edit->first - begin).append(edit->second.text);
      begin = edit->second.end;
    }
    return text.append(original_, begin, end - begin);
  }

  // It takes the place of the edits inside it too.
  void replace(std::size_t begin, std::size_t end, const std::string& text) {
    edits_.erase(edits_.lower_bound(begin), edits_.lower_bound(end));
    edits_[begin] = {end, " " + text + " "};
  }

 private:
  struct Edit {
    std::size_t end;
    std::string text;
  };

  const std::string& original_;
  std::map<std::size_t, Edit> edits_;
};

}  // namespace openclkit::sanitize
