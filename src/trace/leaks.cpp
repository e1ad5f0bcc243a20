#include "trace/leaks.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "trace/source_place.hpp"

namespace openclkit::trace {
namespace {

std::string counted(std::uint64_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string describe(const Leak& leak, const std::string& place) {
  std::string text = "  " + counted(leak.count, leak.kind) + " from " + leak.first.call + "\n";
  if (!place.empty()) {
    text += "    at " + place + "\n";
  }
  if (leak.retains != 0) {
    text +=
        "    retained " + counted(leak.retains, "time") + " since; each retain needs a release of its own\n";
  }
  return text;
}

// A program from clCreateProgramWithILKHR is seen when it is built.
bool makes_objects(const std::string& function) {
  return (support::starts_with(function, "clCreate") && function != "clCreateProgramWithILKHR") ||
         support::starts_with(function, "clImport") ||
         (function.find("Alloc") != std::string::npos && !support::starts_with(function, "clGet"));
}

std::string describe_unseen(const Report& report) {
  const auto maker = std::find_if(report.blind_spots.begin(), report.blind_spots.end(), makes_objects);
  return maker == report.blind_spots.end() ? ""
                                           : "Some leaks are unknown: the program got " + *maker +
                                                 ", whose objects the tracer cannot see.\n";
}

}  // namespace

bool is_free_of_leaks(const Report& report) {
  return report.complete && report.leaks.empty() && describe_unseen(report).empty();
}

std::string describe_leaks(const Report& report) {
  if (!report.complete) {
    return "Leaks are unknown: the process ended without running its exit handlers, so its last calls may be "
           "missing too.\n";
  }
  if (report.leaks.empty()) {
    return is_free_of_leaks(report) ? "No leaks.\n" : describe_unseen(report);
  }
  std::uint64_t total = 0;
  std::vector<Site> sites;
  for (const Leak& leak : report.leaks) {
    total += leak.count;
    sites.push_back(leak.first);
  }
  const std::vector<std::string> places = source_places(sites);
  std::string text = counted(total, "object") + " leaked:\n";
  for (std::size_t index = 0; index < places.size(); ++index) {
    text += describe(report.leaks[index], places[index]);
  }
  return text + describe_unseen(report);
}

}  // namespace openclkit::trace
