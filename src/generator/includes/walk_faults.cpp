// How a Walk reports what it finds wrong.

#include <algorithm>
#include <utility>

#include "generator/includes/walk.hpp"
#include "generator/text.hpp"
#include "support/files.hpp"

namespace openclkit::generator {

std::string Walk::error_directive(std::string message) {
  std::replace(message.begin(), message.end(), '"', '\'');
  std::replace(message.begin(), message.end(), '\\', '/');
  std::replace(message.begin(), message.end(), '\n', ' ');
  return "#error \"" + message + '"';
}

void Walk::warn(std::string message) {
  const auto [file, line] = stack_.back();
  if (warned_.emplace(file->contents, line).second) {
    text_.result().warnings.push_back({Severity::warning, {file->path, line}, std::move(message)});
  }
}

void Walk::fail(std::string message) {
  met_fault_ = true;
  std::vector<Location> chain;
  for (auto frame = stack_.rbegin(); frame != stack_.rend(); ++frame) {
    chain.push_back({frame->file->path, frame->line});
  }
  throw SourceError{{Severity::error, chain.front(), std::move(message), {chain.begin() + 1, chain.end()}}};
}

void Walk::fail_in(const FoundFile& file, const Remark& fault) {
  stack_.push_back({&file, fault.line});
  fail(fault.message);
}

void Walk::fail_if_live(const Directive& directive, const std::string& message) {
  if (branches_.is_live() == Truth::yes) {
    fail(message);
  }
  met_fault_ = true;
  text_.replace(directive, error_directive(message));
}

void Walk::report_missing(const Directive& directive, const HeaderName& header,
                          const IncludeOperand& operand) {
  const FoundFile& includer = *stack_.back().file;
  std::string message = "cannot find " + header.text + '.' + files_.hint(header, includer);
  if (!operand.must_be_undefined.empty()) {
    message += " If one of " + join(operand.must_be_undefined, ", ") + " is a run-time macro, set it in " +
               settings_.wording.definitions + ": files are embedded at build time.";
  }
  // The folders are absolute paths, which stay out of the embedded text.
  if (branches_.is_live() == Truth::yes) {
    for (const std::filesystem::path& folder : files_.folders_to_search(header, includer)) {
      message += "\n  searched " + support::to_utf8(folder);
    }
    message += "\n ";
  }
  fail_if_live(directive, message + " Correct the name, or add its folder to " +
                              settings_.wording.include_directories + '.');
}

void Walk::report_unreadable(const Directive& directive, const FoundFile& file, const Remark& fault) {
  if (branches_.is_live() == Truth::yes) {
    fail_in(file, fault);
  }
  fail_if_live(directive, file.name + ", line " + std::to_string(fault.line) + ": " + fault.message);
}

void Walk::report_depth(const Directive& directive, const FoundFile& file) {
  const SourceFile& contents = *file.contents;
  std::string advice = "Break the cycle with an include guard.";
  if (copies_[&contents] < 2) {
    advice = "Include some of them from the source itself.";
  } else if (contents.has_pragma_once || !contents.guard.macro.empty()) {
    advice = file.name +
             " includes itself before its #pragma once or guard is sure to be in force. Put that "
             "before its first #include, outside any #if.";
  }
  fail_if_live(directive,
               "includes are nested more than " + std::to_string(settings_.max_depth) + " deep. " + advice);
}

// Names the outermost header that is still being copied and is not its first copy.
std::string Walk::advice_on_growth() const {
  for (const Frame& frame : stack_) {
    const SourceFile& contents = *frame.file->contents;
    const auto copies = copies_.find(&contents);
    if (copies == copies_.end() || copies->second < 2) {
      continue;
    }
    if (!contents.has_pragma_once && contents.guard.macro.empty()) {
      return ' ' + frame.file->name + " is included over and over: give it an include guard.";
    }
    return ' ' + frame.file->name +
           " is included under several #if conditions that only the driver can decide, so each gets its own "
           "copy. Include it and the headers like it outside any #if, or settle those macros in " +
           settings_.wording.definitions + '.';
  }
  return " Split it into several programs, or pass large tables in buffers.";
}

// After a #line that only the driver can follow, ours may set another number. That matters only to __LINE__.
void Walk::require_true_lines() {
  const std::optional<Location>& doubt = text_.doubtful_line();
  if (doubt && text_.result().text.find("__LINE__") != std::string::npos) {
    met_fault_ = true;
    throw SourceError{{Severity::error, *doubt,
                       "this #line is under an #if or takes a macro, so __LINE__ cannot be kept right after "
                       "the next #include. Give it a plain number outside any #if, or remove it."}};
  }
}

void Walk::check_limits() {
  if (text_.size() > settings_.max_size) {
    const std::string limit = std::to_string(settings_.max_size >> 20);
    fail("with its includes the source is larger than the limit of " + limit + " MB." + advice_on_growth());
  }
  if (inclusions_ > settings_.max_inclusions) {
    const std::string limit = std::to_string(settings_.max_inclusions);
    fail("the source takes in files more than the limit of " + limit + " times." + advice_on_growth());
  }
}

}  // namespace openclkit::generator
