#include "sanitize/wording.hpp"

namespace openclkit::sanitize {
namespace {

// Rounds down, also below zero.
std::int64_t element_at(std::int64_t offset, std::uint64_t element) {
  const auto size = static_cast<std::int64_t>(std::max<std::uint64_t>(element, 1));
  return offset / size - (offset % size < 0 ? 1 : 0);
}

std::string describe_overrun(const std::string& name, const Record& record, bool is_bytes) {
  const std::int64_t first = element_at(record.offset, record.element);
  const std::int64_t last =
      element_at(static_cast<std::int64_t>(record.offset + record.length - 1), record.element);
  const std::int64_t count = element_at(static_cast<std::int64_t>(record.size), record.element);
  return name + " at index " + std::to_string(first) + (last != first ? " to " + std::to_string(last) : "") +
         ", but it has " + std::to_string(count) + (count == 1 ? " element" : " elements") +
         (is_bytes ? " of " + std::to_string(record.element) + (record.element == 1 ? " byte" : " bytes")
                   : "");
}

std::string describe_access(const Site& site, const Record& record, const Instrumented& code) {
  if (site.kind == Site::Kind::assertion) {
    return "fails the assertion " + site.subject;
  }
  if (site.kind == Site::Kind::unknown_function) {
    return "gives memory to " + site.subject + ", whose accesses are not known";
  }
  if (site.kind == Site::Kind::index) {
    return site.verb + " " + describe_overrun(site.subject, record, false);
  }
  if (record.object == null_object) {
    return site.verb + " through " + site.subject + ", which is null or was never set";
  }
  // Inline assembly can overwrite a record.
  if (record.object == unknown_object || record.object >= code.objects.size()) {
    return site.verb + " through " + site.subject + ", which points into no object that is known";
  }
  return site.verb + " " + describe_overrun(code.objects[record.object], record, true);
}

}  // namespace

trace::Finding finding_at(const Site& site, const Record& record, const Instrumented& code,
                          const std::string& kernel, std::size_t dimensions) {
  std::string item;
  for (std::size_t index = 0; index < std::min(dimensions, record.work_item.size()); ++index) {
    item += (index == 0 ? "" : ", ") + std::to_string(record.work_item[index]);
  }
  const bool is_fault = site.kind != Site::Kind::unknown_function &&
                        (site.kind != Site::Kind::pointer || record.object != unknown_object);
  return {site.place.position,
          site.place.line,
          site.verb + " " + site.subject,
          is_fault,
          "kernel " + kernel + " " + describe_access(site, record, code),
          dimensions > 1 ? "(" + item + ")" : item,
          record.count};
}

trace::Finding unchecked_launch(const std::string& kernel, const std::string& reason) {
  return {"kernel " + kernel, "", reason, false, reason, "", 1};
}

}  // namespace openclkit::sanitize
