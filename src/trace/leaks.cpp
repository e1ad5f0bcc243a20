#include "trace/leaks.hpp"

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

}  // namespace

std::string describe_leaks(const Report& report) {
  if (!report.complete) {
    return "Leaks are unknown: the process ended without running its exit handlers, so its last calls may be "
           "missing too.\n";
  }
  if (report.leaks.empty()) {
    return "No leaks.\n";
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
  return text;
}

}  // namespace openclkit::trace
