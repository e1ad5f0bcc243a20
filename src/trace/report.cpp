#include "trace/report.hpp"

#include <iomanip>
#include <locale>
#include <sstream>
#include <tuple>
#include <type_traits>

namespace openclkit::trace {
namespace {

// The one list of each record's fields, for writing and for reading.
template <class Record>
auto fields(Record& r) {
  using Plain = std::remove_const_t<Record>;
  if constexpr (std::is_same_v<Plain, CallTotal>) {
    return std::tie(r.function, r.count, r.failed, r.time);
  } else if constexpr (std::is_same_v<Plain, KernelTotal>) {
    return std::tie(r.name, r.launches, r.timed, r.time, r.shortest, r.longest);
  } else if constexpr (std::is_same_v<Plain, Frame>) {
    return std::tie(r.module, r.offset);
  } else if constexpr (std::is_same_v<Plain, Failure>) {
    return std::tie(r.first.call, r.first.stack, r.status, r.cause, r.build_log, r.count);
  } else if constexpr (std::is_same_v<Plain, Leak>) {
    return std::tie(r.first.call, r.first.stack, r.kind, r.count, r.retains);
  } else if constexpr (std::is_same_v<Plain, TinyGroups>) {
    return std::tie(r.first.call, r.first.stack, r.kernel, r.global, r.largest_group, r.launches);
  } else if constexpr (std::is_same_v<Plain, Finding>) {
    return std::tie(r.place, r.source_line, r.topic, r.is_fault, r.message, r.work_item, r.count);
  } else if constexpr (std::is_same_v<Plain, Checks>) {
    return std::tie(r.programs, r.launches, r.unfinished_launches, r.findings);
  } else if constexpr (std::is_same_v<Plain, Span>) {
    return std::tie(r.track, r.name, r.detail, r.start, r.duration);
  } else {
    return std::tie(r.program, r.process, r.started, r.complete, r.calls, r.kernels, r.failures, r.leaks,
                    r.tiny_groups, r.blind_spots, r.checks);
  }
}

class Writer {
 public:
  Writer() { out_.imbue(std::locale::classic()); }
  std::string text() const { return out_.str(); }

  void put(const std::string& text) { out_ << std::quoted(text) << ' '; }

  template <class Item>
  void put(const std::vector<Item>& items) {
    put(items.size());
    for (const Item& item : items) {
      put(item);
    }
  }

  template <class Value>
  void put(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
      out_ << value << ' ';
    } else {
      std::apply([this](const auto&... field) { (this->put(field), ...); }, fields(value));
    }
  }

 private:
  std::ostringstream out_;
};

class Reader {
 public:
  explicit Reader(std::istream& in) : in_{in} {}

  void get(std::string& text) { in_ >> std::quoted(text); }

  template <class Item>
  void get(std::vector<Item>& items) {
    std::size_t count = 0;
    get(count);
    items.clear();
    while (in_ && items.size() < count) {
      get(items.emplace_back());
    }
  }

  template <class Value>
  void get(Value& value) {
    if constexpr (std::is_arithmetic_v<Value>) {
      in_ >> value;
    } else {
      std::apply([this](auto&... field) { (this->get(field), ...); }, fields(value));
    }
  }

 private:
  std::istream& in_;
};

template <class Record>
std::string encode_record(const Record& record) {
  Writer writer;
  writer.put(record);
  return writer.text();
}

}  // namespace

bool Checks::add(const Finding& finding) {
  const auto key = [](const Finding& of) {
    return std::tie(of.place, of.source_line, of.topic, of.is_fault);
  };
  for (Finding& known : findings) {
    if (key(known) == key(finding)) {
      known.count += finding.count;
      return false;
    }
  }
  findings.push_back(finding);
  return true;
}

std::string encode(const Report& report) {
  return encode_record(report);
}

std::string encode(const Span& span) {
  return encode_record(span);
}

bool decode(std::istream& in, Report& report) {
  Reader{in}.get(report);
  return in.good();
}

bool decode(std::istream& in, Span& span) {
  Reader{in}.get(span);
  return in.good();
}

}  // namespace openclkit::trace
