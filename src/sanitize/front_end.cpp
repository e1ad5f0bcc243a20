// clang runs twice. It preprocesses with the device's macros and without its own header, so that built-in
// names stay for the driver to resolve. Then it parses the result, with the header.

#include "sanitize/front_end.hpp"

#include <algorithm>

#include "generator/lexer.hpp"
#include "sanitize/build_options.hpp"
#include "sanitize/device_macros.hpp"
#include "support/files.hpp"
#include "support/process.hpp"
#include "support/text.hpp"
#include "trace/tracer/surroundings.hpp"

namespace openclkit::sanitize {
namespace {

constexpr const char* version_macro = "__OPENCL_C_VERSION__";

// The tree has no true offsets inside a macro's arguments, and as_float and its like are the only macros of
// clang's header that have any.
std::string own_macros() {
  std::string text = "#define __OPENCLKIT_SANITIZE__ 1\n";
  std::vector<std::string> types{"size_t", "ptrdiff_t", "intptr_t", "uintptr_t"};
  for (const std::string& scalar :
       support::split("char uchar short ushort int uint long ulong half float double", ' ')) {
    for (const char* width : {"", "2", "3", "4", "8", "16"}) {
      types.push_back(scalar + width);
    }
  }
  for (const std::string& type : types) {
    text.append("#define as_")
        .append(type)
        .append("(...) __ock_as((__VA_ARGS__), ")
        .append(type)
        .append(")\n");
  }
  return text;
}

// clang ends a vector literal of one part, such as (float4)(x), before its last parenthesis. It begins a call
// of to_local or its like after the name.
void mend_ranges(Node& node, const std::string& text) {
  for (Node& child : node.children) {
    const bool begins_node = child.begin == node.begin;
    const bool ends_node = child.end == node.end;
    mend_ranges(child, text);
    node.begin = begins_node ? child.begin : node.begin;
    node.end = ends_node ? child.end : node.end;
  }
  if (node.kind == "CallExpr" && node.children[0].end == 0) {
    node.begin = text.rfind(node.children[0].without_conversions().name, node.begin - 1);
  }
  if (node.kind == "CStyleCastExpr") {
    generator::Lexer lexer{std::string_view{text}.substr(node.begin)};
    int depth = 0;
    for (auto token = lexer.next();
         !token.text.empty() && (depth > 0 || node.begin + token.offset < node.end); token = lexer.next()) {
      depth += token.text == "(" ? 1 : token.text == ")" ? -1 : 0;
      node.end = std::max(node.end, node.begin + token.offset + token.text.size());
    }
  }
}

// With no BOM and "\n" line ends. A directive that the lexer missed would take the wrong branch.
std::string with_plain_lines(const std::string& text) {
  std::string plain;
  for (std::size_t at = support::starts_with(text, "\xEF\xBB\xBF") ? 3 : 0; at < text.size(); ++at) {
    if (text[at] != '\r' || text[at + 1] != '\n') {
      plain += text[at] == '\r' ? '\n' : text[at];
    }
  }
  return plain;
}

class FrontEnd {
 public:
  FrontEnd(const Unit& unit, const Device& device) : device_{device}, options_{unit.options} {
    if (support::lower_case(options_.language).find("clc++") == 0) {
      throw std::runtime_error{"it is C++ for OpenCL, and only OpenCL C can be checked"};
    }
    for (const auto& [name, text] : unit.headers) {
      const std::filesystem::path path = support::to_path(name).lexically_normal();
      if (path.empty() || path.has_root_path() || *path.begin() == "..") {
        throw std::runtime_error{"the name of its header " + name + " leads out of the include folder"};
      }
      support::write_file(folder_.path() / "headers" / path, text);
    }
    text_ = options_.definitions + first_line_directive(unit.text) + with_plain_lines(unit.text) + "\n";
  }

  ParsedUnit run() {
    SourceMap source = preprocess();
    const std::string file = support::to_utf8(folder_.write("preprocessed.cl", source.text()));
    std::vector<std::string> arguments = parse_arguments();
    arguments.push_back(file);
    support::Outcome parsed = run_clang(arguments);
    if (parsed.exit_status != 0 && parsed.err.find("function") != std::string::npos) {
      // clang's quick table of built-in functions lacks some that its slow header declares.
      arguments.emplace_back("-cl-no-stdinc");
      parsed = run_clang(arguments);
    }
    if (parsed.exit_status != 0) {
      std::string error = first_error(parsed.err);
      const std::size_t number = error.find("preprocessed.cl:");
      if (number != std::string::npos) {
        error = source.place_of_line(std::stoul(error.substr(number + 16))).position + ":" +
                error.substr(error.find(' ', number));
      }
      throw std::runtime_error{"clang cannot parse it: " + error};
    }
    std::vector<Node> functions = read_functions(parsed.out);
    for (Node& function : functions) {
      mend_ranges(function, source.text());
    }
    return {std::move(source), std::move(functions),
            options_.for_driver + " -D" + generic_macro + "=" + macros_[generic_macro].value_or("0")};
  }

 private:
  support::Outcome run_clang(const std::vector<std::string>& arguments) const {
    const bool is_narrow = support::query_value<cl_uint>(real<Function::clGetDeviceInfo>(), device_.id,
                                                         CL_DEVICE_ADDRESS_BITS) == 32;
    support::Command command{{trace::surroundings().clang, "-x", "cl",
                              is_narrow ? "--target=spir" : "--target=spir64", "-Wno-everything",
                              "-fno-color-diagnostics", "-fno-caret-diagnostics"}};
    command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
    command.unset = {"LD_PRELOAD"};
    return support::run_captured(command);
  }

  // Which files are included depends on the macros, and those files may ask for more macros.
  SourceMap preprocess() {
    std::set<std::string> names{version_macro, generic_macro, "__OPENCL_VERSION__", "__IMAGE_SUPPORT__"};
    std::string all_text = text_;
    std::set<std::string> files;
    // A first look at the included files saves the driver a build.
    for (bool asks = text_.find("include") == std::string::npos;; asks = true) {
      names.merge(names_in_conditions(all_text));
      if (asks) {
        macros_ = ask_for_macros(device_, options_.for_driver, names);
      }
      const std::string input = std::string{"#line 1 \""} + SourceMap::preamble_name + "\"\n" +
                                as_directives(macros_) + own_macros() + text_;
      std::vector<std::string> arguments{"-E",
                                         "-dD",
                                         "-undef",
                                         "-cl-no-stdinc",
                                         "-cl-std=CL2.0",
                                         "-I",
                                         support::to_utf8(folder_.path() / "headers")};
      arguments.insert(arguments.end(), options_.include_flags.begin(), options_.include_flags.end());
      arguments.insert(arguments.end(), {"-I", ".", support::to_utf8(folder_.write("source.cl", input))});
      const support::Outcome outcome = run_clang(arguments);
      SourceMap source{input, outcome.out};
      const std::size_t known_files = files.size();
      for (const std::string& file : source.includes()) {
        all_text += files.insert(file).second
                        ? "\n" + with_plain_lines(support::read_file(support::to_path(file)))
                        : "";
      }
      if (asks && files.size() == known_files) {
        if (outcome.exit_status != 0) {
          throw std::runtime_error{"clang cannot preprocess it: " + first_error(outcome.err)};
        }
        return source;
      }
    }
  }

  std::vector<std::string> parse_arguments() {
    const int version = std::atoi(macros_[version_macro].value_or("120").c_str());
    const bool has_generic = macros_[generic_macro] == "1";
    const std::string language = version < 200 ? "1.2" : version == 200 && has_generic ? "2.0" : "3.0";
    const std::filesystem::path declarations = folder_.write("declarations.h", R"(
#define asm __asm__
#define __ock_as __builtin_astype
void __openclkit_assertion_failed(__constant char*);
)");
    std::vector<std::string> arguments =
        support::split("-fsyntax-only -Xclang -ast-dump=json -Xclang -finclude-default-header", ' ');
    arguments.insert(arguments.end(), {"-cl-std=CL" + language, "-include", support::to_utf8(declarations)});
    if (language == "3.0" && !has_generic) {
      arguments.insert(
          arguments.end(),
          {"-Xclang",
           "-cl-ext=-__opencl_c_generic_address_space,-__opencl_c_pipes,-__opencl_c_device_enqueue"});
    }
    if (options_.for_driver.find("-cl-single-precision-constant") != std::string::npos) {
      arguments.emplace_back("-cl-single-precision-constant");
    }
    return arguments;
  }

  Device device_;
  BuildOptions options_;
  support::TemporaryFolder folder_;
  std::string text_;
  Macros macros_;
};

}  // namespace

ParsedUnit parse(const Unit& unit, const Device& device) {
  return FrontEnd{unit, device}.run();
}

}  // namespace openclkit::sanitize
