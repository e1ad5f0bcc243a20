#include "cli/trace/chrome_trace.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <ostream>

namespace openclkit::cli {
namespace {

using Json = nlohmann::ordered_json;

double microseconds(std::uint64_t nanoseconds) {
  return static_cast<double>(nanoseconds) / 1000;
}

Json label(const char* what, std::uint64_t process, std::size_t track, const std::string& name) {
  return {{"ph", "M"}, {"name", what}, {"pid", process}, {"tid", track}, {"args", {{"name", name}}}};
}

}  // namespace

void write_chrome_trace(const trace::Session& session, const std::vector<trace::Report>& reports,
                        std::ostream& out) {
  // Event by event, since a long run's timeline may not fit in memory.
  const char* separator = "\n";
  const auto write = [&](const Json& event) {
    out << separator << event.dump(-1, ' ', false, Json::error_handler_t::replace);
    separator = ",\n";
  };
  out << R"({"traceEvents": [)";
  for (const trace::Report& report : reports) {
    write(label("process_name", report.process, 0, report.program));
    std::map<std::string, std::size_t> tracks;
    session.for_each_span(report, [&](const trace::Span& span) {
      const auto [track, is_new] = tracks.try_emplace(span.track, tracks.size() + 1);
      if (is_new) {
        write(label("thread_name", report.process, track->second, span.track));
      }
      Json event{{"ph", "X"},
                 {"name", span.name},
                 {"pid", report.process},
                 {"tid", track->second},
                 {"ts", microseconds(span.start - reports.front().started)},
                 {"dur", microseconds(span.duration)}};
      if (!span.detail.empty()) {
        event["args"]["call"] = span.detail;
      }
      write(event);
    });
  }
  out << "\n]}\n";
}

}  // namespace openclkit::cli
