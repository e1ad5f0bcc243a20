#include "sanitize/device_macros.hpp"

#include <algorithm>
#include <mutex>
#include <vector>

#include "generator/lexer.hpp"
#include "support/text.hpp"

namespace openclkit::sanitize {
namespace {

std::vector<std::string> identifiers_in(std::string_view fragment) {
  std::vector<std::string> names;
  for (const generator::Token& token : generator::tokenize(fragment)) {
    if (token.kind == generator::TokenKind::identifier) {
      names.push_back(generator::unspliced(token.text));
    }
  }
  return names;
}

bool is_preprocessors_own(const std::string& name) {
  for (const char* prefix :
       {"__has_", "__is_", "__VA_", "__LINE__", "__FILE_", "__COUNTER__", "__INCLUDE_LEVEL__", "_Pragma"}) {
    if (support::starts_with(name, prefix)) {
      return true;
    }
  }
  return name == "defined";
}

// Each answer is a line: "-", or the expansion in parentheses.
std::vector<std::string> run_questions(const Device& device, const std::string& options,
                                       const std::vector<std::string>& names) {
  std::string answers(4096 + 256 * names.size(), '\0');
  std::string text = "#define __ock_room " + std::to_string(answers.size()) + R"(
#define __ock_quote(x) #x
#define __ock_expand(x) __ock_quote(x)
#if __OPENCL_C_VERSION__ == 200 || (__OPENCL_C_VERSION__ > 200 && defined(__opencl_c_generic_address_space))
#define __ock_has_generic @
#endif
__constant char __ock_answers[] =
)";
  for (const std::string& name : names) {
    text.append("#ifdef ").append(name).append("\n__ock_expand((").append(name);
    text.append(")) \"\\n\"\n#else\n\"-\\n\"\n#endif\n");
  }
  text += R"(;
__kernel void openclkit_macros(__global char* out) {
  const char has_generic = __builtin_types_compatible_p(int*, __private int*) ? '0' : '1';
  for (uint i = 0; i < sizeof __ock_answers && i < __ock_room; ++i) {
    out[i] = __ock_answers[i] == '@' ? has_generic : __ock_answers[i];
  }
}
)";

  const OwnedProgram program = device.make_program(text, options, Device::Stage::build);
  const OwnedKernel kernel{create<Function::clCreateKernel>(program.get(), "openclkit_macros")};
  const OwnedQueue queue{create<Function::clCreateCommandQueue>(device.context, device.id, 0U)};
  const OwnedBuffer buffer{create<Function::clCreateBuffer>(
      device.context, cl_mem_flags{CL_MEM_COPY_HOST_PTR}, answers.size(), answers.data())};
  cl_mem handle = buffer.get();
  const size_t one = 1;
  call<Function::clSetKernelArg>(kernel.get(), 0U, sizeof handle, &handle);
  call<Function::clEnqueueNDRangeKernel>(queue.get(), kernel.get(), 1U, nullptr, &one, &one, 0U, nullptr,
                                         nullptr);
  call<Function::clEnqueueReadBuffer>(queue.get(), handle, cl_bool{CL_TRUE}, 0U, answers.size(),
                                      answers.data(), 0U, nullptr, nullptr);
  std::vector<std::string> lines = support::split_at_each(answers, "\n");
  if (lines.size() != names.size() + 1) {
    throw std::runtime_error{"the device did not tell its macros"};
  }
  return lines;
}

}  // namespace

std::set<std::string> names_in_conditions(const std::string& text) {
  std::vector<std::string> waiting;
  std::multimap<std::string, std::vector<std::string>> definitions;
  generator::Lexer lexer{text};
  for (auto token = lexer.next_directive(); token.kind != generator::TokenKind::end;
       token = lexer.next_directive()) {
    const std::vector<std::string> words = identifiers_in(token.text);
    if (words.size() > 1 && words[0] == "define") {
      definitions.emplace(words[1], std::vector<std::string>{words.begin() + 2, words.end()});
    } else if (words.size() > 1 &&
               (support::starts_with(words[0], "if") || support::starts_with(words[0], "elif"))) {
      waiting.insert(waiting.end(), words.begin() + 1, words.end());
    }
  }
  std::set<std::string> names;
  while (!waiting.empty()) {
    const std::string name = waiting.back();
    waiting.pop_back();
    if (!is_preprocessors_own(name) && names.insert(name).second) {
      for (auto [next, end] = definitions.equal_range(name); next != end; ++next) {
        waiting.insert(waiting.end(), next->second.begin(), next->second.end());
      }
    }
  }
  return names;
}

Macros ask_for_macros(const Device& device, const std::string& options, const std::set<std::string>& names) {
  static std::mutex asking;
  static auto& by_compiler = *new std::map<std::pair<cl_device_id, std::string>, Macros>;
  const std::lock_guard lock{asking};
  Macros& known = by_compiler[{device.id, options}];
  std::vector<std::string> questions;
  std::copy_if(names.begin(), names.end(), std::back_inserter(questions),
               [&](const std::string& name) { return known.count(name) == 0; });
  if (!questions.empty()) {
    const std::vector<std::string> answers = run_questions(device, options, questions);
    for (std::size_t index = 0; index < questions.size(); ++index) {
      const std::string& answer = answers[index];
      known[questions[index]] =
          answer == "-" ? std::nullopt : std::optional{answer.substr(1, answer.size() - 2)};
    }
  }
  Macros macros;
  for (const std::string& name : names) {
    macros[name] = known[name];
  }
  return macros;
}

std::string as_directives(const Macros& macros) {
  std::string text;
  for (const auto& [name, expansion] : macros) {
    text.append("#undef ").append(name).append("\n");
    if (expansion) {
      text.append("#define ").append(name).append(" ");
      text.append(identifiers_in(*expansion).empty() ? *expansion : name).append("\n");
    }
  }
  return text;
}

}  // namespace openclkit::sanitize
