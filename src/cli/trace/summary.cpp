#include "cli/trace/summary.hpp"

#include <algorithm>
#include <array>
#include <iomanip>
#include <sstream>

#include "cli/shared/terminal.hpp"
#include "trace/leaks.hpp"
#include "trace/session.hpp"
#include "trace/source_place.hpp"

namespace openclkit::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string format_time(std::uint64_t nanoseconds) {
  constexpr std::array units{"us", "ms", "s"};
  double amount = static_cast<double>(nanoseconds) / 1000;
  std::size_t unit = 0;
  while (amount >= 1000 && unit + 1 < units.size()) {
    amount /= 1000;
    ++unit;
  }
  std::ostringstream text;
  text << std::fixed << std::setprecision(amount < 10 ? 2 : 1) << amount << ' ' << units[unit];
  return text.str();
}

template <class Total>
std::vector<Total> slowest_first(std::vector<Total> totals) {
  std::stable_sort(totals.begin(), totals.end(),
                   [](const Total& a, const Total& b) { return a.time > b.time; });
  return totals;
}

std::string format_calls(const trace::Report& report) {
  Rows rows{{"call", "count", "failed", "host time"}};
  for (const trace::CallTotal& call : slowest_first(report.calls)) {
    const std::string failed = call.failed != 0 ? std::to_string(call.failed) : "-";
    rows.push_back({call.function, std::to_string(call.count), failed, format_time(call.time)});
  }
  return format_table(rows, "  ");
}

std::string format_kernels(const trace::Report& report) {
  Rows rows{{"kernel", "launches", "timed", "device time", "mean", "shortest", "longest"}};
  bool has_estimate = false;
  bool has_untimed = false;
  for (const trace::KernelTotal& kernel : slowest_first(report.kernels)) {
    auto& row = rows.emplace_back(
        Rows::value_type{kernel.name, std::to_string(kernel.launches), std::to_string(kernel.timed)});
    if (kernel.timed == 0) {
      has_untimed = true;
      continue;
    }
    const std::string about = kernel.timed < kernel.launches ? "~" : "";
    has_estimate = has_estimate || !about.empty();
    row.insert(row.end(), {about + format_time(kernel.time), format_time(kernel.time / kernel.launches),
                           format_time(kernel.shortest), format_time(kernel.longest)});
  }
  return format_table(rows, "  ") +
         (has_estimate ? "  ~ is estimated from the launches that were timed; --exact times them all.\n"
                       : "") +
         (has_untimed ? "  A launch that the program never waited for has no time.\n" : "");
}

template <class Item>
std::vector<std::string> places_of(const std::vector<Item>& items) {
  std::vector<trace::Site> sites;
  sites.reserve(items.size());
  for (const Item& item : items) {
    sites.push_back(item.first);
  }
  return trace::source_places(sites);
}

std::string format_tiny_groups(const trace::Report& report) {
  const std::vector<std::string> places = places_of(report.tiny_groups);
  std::string text;
  for (std::size_t index = 0; index < places.size(); ++index) {
    const trace::TinyGroups& found = report.tiny_groups[index];
    std::string global;
    for (const std::uint64_t size : found.global) {
      global += (global.empty() ? "" : " x ") + std::to_string(size);
    }
    text += "  " + found.kernel + ": with no local size, " + global +
            " work-items divide only into groups of " + std::to_string(found.largest_group);
    text += found.largest_group > 1 ? " or fewer" : "";
    text +=
        found.launches > 1 ? " (the first of " + std::to_string(found.launches) + " such launches)\n" : "\n";
    text += places[index].empty() ? "" : "    at " + places[index] + "\n";
  }
  return text +
         "  On a GPU this can take many times longer. Round the global size up to a multiple of 64\n"
         "  (16 x 16 in two dimensions), pass the real size, and put the kernel's work under\n"
         "  `if (i < size)`. Keep each barrier, and each function of a whole group, outside that `if`:\n"
         "  every work-item must reach it. With the kit's runtime, Range{...}.rounded_up() rounds.\n";
}

std::string format_failures(const trace::Report& report) {
  const std::vector<std::string> places = places_of(report.failures);
  std::string text;
  for (std::size_t index = 0; index < places.size(); ++index) {
    const trace::Failure& failure = report.failures[index];
    text += "  " + failure.first.call + " = " + failure.status;
    text += failure.count > 1 ? ", " + std::to_string(failure.count) + " times\n" : "\n";
    text += places[index].empty() ? "" : "    at " + places[index] + "\n";
    text += "    likely cause: " + failure.cause + "\n";
    std::istringstream log{failure.build_log};
    for (std::string line; std::getline(log, line);) {
      text += "    " + line + "\n";
    }
  }
  return text;
}

}  // namespace

std::string format_summary(const std::vector<trace::Report>& reports, const support::Outcome& outcome,
                           bool for_standard_error) {
  const auto painted = [&](Colour colour, const std::string& text) {
    return for_standard_error ? paint(colour, text, Stream::error) : text;
  };
  std::string text = reports.empty() ? trace::no_calls_message : "";
  for (const trace::Report& report : reports) {
    text += text.empty() ? "" : "\n";
    text += painted(Colour::bold, "OpenCL trace of " + report.program + " (process " +
                                      std::to_string(report.process) + ")");
    text += "\n\n" + format_calls(report) + "\n";
    if (!report.kernels.empty()) {
      text += format_kernels(report) + "\n";
    }
    if (!report.tiny_groups.empty()) {
      text +=
          painted(Colour::yellow, "Launches with tiny groups:") + "\n" + format_tiny_groups(report) + "\n";
    }
    if (!report.failures.empty()) {
      text += painted(Colour::red, "Failed calls:") + "\n" + format_failures(report) + "\n";
    }
    text += trace::describe_leaks(report);
  }
  if (outcome.signal != 0) {
    text += "The program was ended by signal " + std::to_string(outcome.signal) +
            ". --calls lists the calls that led up to it.\n";
  }
  return text;
}

}  // namespace openclkit::cli
