#include "cli/run/outputs.hpp"

#include <algorithm>
#include <iostream>

#include "cli/run/data/data_file.hpp"
#include "cli/run/data/npy.hpp"
#include "cli/run/data/png.hpp"
#include "cli/run/struct_fields.hpp"
#include "cli/shared/exit_status.hpp"
#include "cli/shared/terminal.hpp"
#include "generator/text.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace openclkit::cli {
namespace {

namespace fs = std::filesystem;

bool is_same_file(const fs::path& left, const fs::path& right) {
  std::error_code one_is_missing;
  return fs::equivalent(left, right, one_is_missing) ||
         fs::weakly_canonical(fs::absolute(left)) == fs::weakly_canonical(fs::absolute(right));
}

std::vector<fs::path> inputs_of(const RunRequest& request, std::vector<fs::path> files) {
  if (!request.options.config.empty()) {
    files.push_back(support::to_path(request.options.config));
  }
  for (const NamedValues* values : {&request.arguments, &request.expect}) {
    for (const auto& named : *values) {
      if (is_data_file(named.second)) {
        files.push_back(support::to_path(named.second));
      }
    }
  }
  return files;
}

void require_savable(const Argument& argument, const std::string& file, const std::vector<fs::path>& taken) {
  const std::string flag = "--save " + argument.parameter.name + '=' + file + ": ";
  const fs::path path = support::to_path(file);
  if (std::any_of(taken.begin(), taken.end(),
                  [&](const fs::path& other) { return is_same_file(path, other); })) {
    throw UsageError{flag + "this run already reads or writes that file. Choose another name."};
  }
  if (!is_data_file(file)) {
    throw UsageError{flag + "the name must end in .npy or .png."};
  }
  try {
    if (is_png_file(file)) {
      require_png_layout(argument.data);
    }
  } catch (const std::runtime_error& error) {
    throw UsageError{flag + error.what() + '.'};
  }
}

std::optional<double> parse_tolerance(const std::string& flag, const std::string& text, bool is_picture) {
  if (text.empty()) {
    return is_picture ? std::optional{0.0} : std::nullopt;
  }
  const double value = parse_real(text);
  if (!(value >= 0)) {
    throw UsageError{flag + " cannot be " + text};
  }
  return value;
}

// What is expected of a buffer of structs. Plain numbers are compared with an argument of plain numbers as
// they are.
Array as_records(const BuiltKernel& kernel, const Argument& argument, Array data) {
  const Array& actual = argument.data;
  const std::size_t size = argument.parameter.element.size;
  if (data.fields.empty() && actual.type != uchar_scalar && is_comparable(actual, data)) {
    return data;
  }
  const bool has_struct_size = data.fields.empty() ? size % data.type.size == 0 : data.shape.back() == size;
  if (!has_struct_size || data.bytes.size() != actual.bytes.size()) {
    throw UsageError{"that is " + describe(data) + ", and " + argument.parameter.name + " is " +
                     std::to_string(actual.bytes.size() / size) + " structs of " + std::to_string(size) +
                     " bytes"};
  }
  require_struct_fields(kernel, argument.parameter, data);
  if (data.fields.empty()) {
    data.fields = {{"", 0, data.type, size / data.type.size}};
  }
  return {uchar_scalar, {data.bytes.size() / size, size}, std::move(data.bytes), std::move(data.fields)};
}

// Structs become records, so that the file cannot be taken for another struct of the same size. Returns the
// type and shape of what it wrote.
std::string save_result(const BuiltKernel& kernel, const Argument& result, const std::string& file) {
  const bool is_struct_bytes = result.parameter.is_struct() && result.data.type == uchar_scalar;
  const std::string descr =
      is_struct_bytes && !is_png_file(file) ? struct_descr(kernel, result.parameter) : "";
  if (descr.empty()) {
    write_data_file(file, result.data);
    return describe(result.data);
  }
  const Shape shape = result.element_shape();
  support::write_file(support::to_path(file), encode_npy(descr, shape, result.data.bytes));
  return result.parameter.type_name + '[' + format_shape(shape) + ']';
}

}  // namespace

Outputs::Outputs(const RunRequest& request, const BuiltKernel& kernel, const std::vector<Argument>& arguments,
                 const DataSettings& settings)
    : request_{request}, kernel_{kernel} {
  const Signature& signature = kernel.signature;
  const auto find = [&](const std::string& flag, const std::string& name) -> const Argument& {
    for (const Argument& argument : arguments) {
      if (argument.parameter.name == name && argument.parameter.is_memory()) {
        return argument;
      }
    }
    throw UsageError{flag + ": " + signature.kernel + " has no buffer or image '" + name + "'." +
                     signature.line()};
  };
  for (const std::string& name : request.options.print) {
    find("--print", name);
  }
  for (const std::string& name : request.options.integer_pixels) {
    find("--integer-pixels", name);
  }
  for (const std::string& name : request.options.normalized_pixels) {
    find("--normalized-pixels", name);
  }
  std::vector<fs::path> taken = inputs_of(request, kernel.source.files);
  for (const auto& [name, file] : request.save) {
    require_savable(find("--save", name), file, taken);
    taken.push_back(support::to_path(file));
  }
  for (const auto& [name, text] : request.expect) {
    expectations_.emplace(name, read_expectation(kernel, find("--expect", name), text, settings));
  }
}

Outputs::Expectation Outputs::read_expectation(const BuiltKernel& kernel, const Argument& argument,
                                               const std::string& text, const DataSettings& settings) const
    try {
  const Array& actual = argument.data;
  const bool is_picture = is_png_file(text);
  const std::size_t channels = actual.shape.size() == 3 && actual.shape[2] <= 4 ? actual.shape[2] : 1;
  Array data = is_data_file(text) ? read_data_file(text, channels) : make_literal(argument, text, settings);
  if (!is_data_file(text) && text.find_first_of(":,") == std::string::npos) {
    data.shape.clear();
  }
  const bool is_for_struct = argument.parameter.is_struct() && is_data_file(text) && !is_picture;
  if (is_for_struct && (data.type != uchar_scalar || !data.fields.empty())) {
    data = as_records(kernel, argument, std::move(data));
  } else if (!data.fields.empty() && actual.type != uchar_scalar) {
    throw UsageError{"the file holds records, and " + argument.parameter.name + " is " + describe(actual)};
  } else if (!is_comparable(actual, data)) {
    throw UsageError{"that is " + describe(data) + ", and " + argument.parameter.name + " is " +
                     describe(actual)};
  }
  const Tolerance tolerance{parse_tolerance("--rtol", request_.options.rtol, is_picture),
                            parse_tolerance("--atol", request_.options.atol, is_picture)};
  return {std::move(data), is_picture, tolerance};
} catch (const UsageError& error) {
  throw UsageError{"--expect " + argument.parameter.name + '=' + text + ": " + error.what() + '.'};
}

bool Outputs::report_one(const Argument& result) const {
  const std::string& name = result.parameter.name;
  const std::vector<std::string>& print = request_.options.print;
  const bool whole = std::find(print.begin(), print.end(), name) != print.end();
  const bool nothing_asked = print.empty() && request_.save.empty() && request_.expect.empty();
  if (whole || (nothing_asked && result.parameter.writable)) {
    std::cout << paint(Colour::bold, name) << ": " << describe(result.data) << '\n'
              << format_rows(result.data, whole);
  }
  if (const auto save = request_.save.find(name); save != request_.save.end()) {
    const std::string saved = save_result(kernel_, result, save->second);
    std::cout << name << ": " << saved << " saved to " << save->second << '\n';
  }
  const std::optional<Comparison> comparison = compare_one(result);
  std::cout << (comparison ? comparison->report : "");
  return !comparison || comparison->agrees;
}

std::optional<Comparison> Outputs::compare_one(const Argument& result) const {
  const auto found = expectations_.find(result.parameter.name);
  if (found == expectations_.end()) {
    return std::nullopt;
  }
  const Expectation& expected = found->second;
  return compare(found->first,
                 expected.is_picture && result.data.type.is_float()
                     ? convert_pixels(result.data, expected.data.type)
                     : result.data,
                 expected.data, expected.tolerance);
}

std::string Outputs::differences(const std::vector<Argument>& results) const {
  std::string reports;
  for (const Argument& result : results) {
    const std::optional<Comparison> comparison = compare_one(result);
    reports += comparison && !comparison->agrees ? comparison->report : "";
  }
  return reports;
}

std::string Outputs::differences_from_first(const std::vector<Argument>& results) const {
  const RunOptions& options = request_.options;
  const Tolerance tolerance{parse_tolerance("--rtol", options.rtol, false),
                            parse_tolerance("--atol", options.atol, false)};
  std::vector<std::string> names;
  for (const Argument& result : results) {
    if (!result.parameter.is_memory() || !result.parameter.writable) {
      continue;
    }
    const std::string& name = result.parameter.name;
    const std::string file = options.first_results + '/' + generator::stable_hash(name) + ".npy";
    if (!fs::exists(support::to_path(file))) {
      save_result(kernel_, result, file);
    } else if (const Array first = read_data_file(file, 0);
               !is_comparable(result.data, first) || !compare(name, result.data, first, tolerance).agrees) {
      names.push_back(name);
    }
  }
  return support::join(names, ", ");
}

bool Outputs::report(const std::vector<Argument>& results) const {
  bool as_expected = true;
  for (const Argument& result : results) {
    as_expected = report_one(result) && as_expected;
  }
  return as_expected;
}

}  // namespace openclkit::cli
