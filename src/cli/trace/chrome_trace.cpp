#include "cli/trace/chrome_trace.hpp"

#include <algorithm>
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

// Viewers drop bars of one track that overlap, as an out-of-order queue's do; those get a track beside it.
class Lanes {
 public:
  std::string place(const trace::Span& span) {
    std::vector<std::uint64_t>& ends = ends_[span.track];
    std::size_t lane = 0;
    while (lane < ends.size() && ends[lane] > span.start) {
      ++lane;
    }
    ends.resize(std::max(ends.size(), lane + 1));
    ends[lane] = span.start + span.duration;
    return lane == 0 ? span.track : span.track + " (" + std::to_string(lane + 1) + ")";
  }

 private:
  std::map<std::string, std::vector<std::uint64_t>> ends_;
};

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
    Lanes lanes;
    std::map<std::string, std::size_t> tracks;
    session.for_each_span(report, [&](const trace::Span& span) {
      const auto [track, is_new] = tracks.try_emplace(lanes.place(span), tracks.size() + 1);
      if (is_new) {
        write(label("thread_name", report.process, track->second, track->first));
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
