#include "cli/run/sweep/report.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/shared/terminal.hpp"
#include "support/text.hpp"

namespace openclkit::cli {
namespace {

std::string verdict_text(Verdict verdict) {
  constexpr std::array texts{"ok", "wrong", "does not launch", "does not build"};
  return texts.at(static_cast<std::size_t>(verdict));
}

// The compiler's first error if there is one, else the first line without the name of the call that failed.
std::string gist(const std::string& problem) {
  const std::vector<std::string> lines = support::split_at_each(problem, "\r\n");
  const auto error = std::find_if(lines.begin(), lines.end(), [](const std::string& line) {
    return line.find("error") != std::string::npos;
  });
  const std::string& line = error != lines.end() ? *error : lines.front();
  const std::size_t status = line.find(" failed with CL_");
  const std::size_t cause = status != std::string::npos ? line.find("): ", status) : status;
  return cause != std::string::npos ? line.substr(cause + 3) : line;
}

std::string times_best(const Candidate& candidate, const Candidate& best) {
  const auto length = [](const Candidate& of) {
    return std::max(1.0, static_cast<double>(of.timing.median.count()));
  };
  std::ostringstream text;
  text << std::fixed << std::setprecision(2) << length(candidate) / length(best);
  return text.str();
}

std::string unchecked_text(const Candidate& candidate) {
  return candidate.differs_in.empty() ? "not checked"
                                      : paint(Colour::red, "differs") + " in " + candidate.differs_in;
}

std::string conclusion(const SweepResult& result) {
  if (result.results_differ()) {
    return "No best: the results differ from the first combination's. Add --expect to say which is right, or "
           "--rtol if they differ only by rounding.\n";
  }
  if (!result.has_best()) {
    return "No combination works.\n";
  }
  return (result.is_checked ? "" : "Add --expect, to check that the result is right.\n") +
         paint(Colour::bold, "best: " + as_options(result.candidates.front().combination)) + '\n';
}

nlohmann::ordered_json candidate_json(const Candidate& candidate) {
  nlohmann::ordered_json object;
  for (const Choice& choice : candidate.combination) {
    object["settings"][choice.name] = choice.value;
  }
  object["options"] = as_options(candidate.combination);
  object["status"] = verdict_text(candidate.verdict);
  if (candidate.verdict == Verdict::ok) {
    object["median_ns"] = candidate.timing.median.count();
    object["fastest_ns"] = candidate.timing.fastest.count();
    object["slowest_ns"] = candidate.timing.slowest.count();
    if (!candidate.differs_in.empty()) {
      object["differs_in"] = candidate.differs_in;
    }
  } else {
    object["problem"] = candidate.problem;
  }
  return object;
}

}  // namespace

std::string sweep_table(const SweepResult& result) {
  const Candidate& first = result.candidates.front();
  std::vector<std::vector<std::string>> rows(1);
  for (const Choice& choice : first.combination) {
    rows.front().push_back(choice.name);
  }
  rows.front().insert(rows.front().end(), {"median", "ratio", "result"});
  for (const Candidate& candidate : result.candidates) {
    std::vector<std::string>& row = rows.emplace_back();
    for (const Choice& choice : candidate.combination) {
      row.push_back(choice.value);
    }
    if (candidate.verdict == Verdict::ok) {
      row.insert(row.end(), {format_time(candidate.timing.median), times_best(candidate, first),
                             result.is_checked ? paint(Colour::green, "ok") : unchecked_text(candidate)});
    } else {
      row.insert(
          row.end(),
          {"-", "-", paint(Colour::red, verdict_text(candidate.verdict)) + ": " + gist(candidate.problem)});
    }
  }
  const std::size_t count = result.candidates.size();
  return (result.kernel.empty() ? result.file : result.kernel) + " on " + result.device + ": " +
         std::to_string(count) + (count == 1 ? " combination, " : " combinations, ") +
         std::to_string(result.repeats) + (result.repeats == 1 ? " run each\n" : " runs each\n") +
         format_table(rows, "  ") + conclusion(result);
}

std::string sweep_json(const SweepResult& result) {
  nlohmann::ordered_json object{{"file", result.file},
                                {"kernel", result.kernel},
                                {"device", result.device},
                                {"repeats", result.repeats},
                                {"checked", result.is_checked}};
  for (const Candidate& candidate : result.candidates) {
    object["candidates"].push_back(candidate_json(candidate));
  }
  object["best"] = result.has_best() ? candidate_json(result.candidates.front()) : nullptr;
  return object.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

}  // namespace openclkit::cli
