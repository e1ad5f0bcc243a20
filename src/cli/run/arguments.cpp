#include "cli/run/arguments.hpp"

#include <algorithm>

#include "cli/run/data/data_file.hpp"
#include "cli/run/data/generate.hpp"
#include "cli/run/data/png.hpp"
#include "cli/run/size_formula.hpp"
#include "cli/run/struct_fields.hpp"
#include "cli/shared/exit_status.hpp"
#include "support/text.hpp"

namespace openclkit::cli {
namespace {

constexpr std::string_view like_prefix = "like:";
constexpr std::string_view local_prefix = "local:";

// How many of the array's numbers make one of the kernel's elements.
std::size_t numbers_per_element(const Argument& argument) {
  const ElementType& element = argument.parameter.element;
  return element.scalar ? element.lanes : std::max<std::size_t>(1, element.size / argument.data.type.size);
}

void require_type(const Argument& argument) {
  const std::optional<Scalar>& wanted = argument.parameter.element.scalar;
  const Scalar& found = argument.data.type;
  if (wanted && *wanted != uchar_scalar && !argument.data.fields.empty()) {
    throw UsageError{"the file holds records, and " + argument.parameter.type_name +
                     " is no struct. Save one field, as in array['" + argument.data.fields.front().name +
                     "']"};
  }
  if (wanted && found != *wanted) {
    const std::string needed = numpy_name(*wanted);
    throw UsageError{"the file holds " + numpy_name(found) + ", and " + argument.parameter.type_name +
                     " needs " + needed + ". Save it with .astype(numpy." + needed + ')'};
  }
}

// Gives a flat array the last axis that its elements need, and refuses any other that lacks it.
void fit_to_elements(const BuiltKernel& kernel, Argument& argument) {
  const Parameter& parameter = argument.parameter;
  Array& data = argument.data;
  const std::size_t numbers = numbers_per_element(argument);
  if (numbers > 1 && data.shape.size() == 1 && data.count() % numbers == 0) {
    data.shape = {data.count() / numbers, numbers};
  }
  const bool is_struct = parameter.is_struct();
  const bool whole_numbers = !is_struct || numbers * data.type.size == parameter.element.size;
  const bool has_axis = numbers > 1 || (is_struct && !data.fields.empty());
  if (!whole_numbers || (has_axis && (data.shape.empty() || data.shape.back() != numbers))) {
    const std::string each = is_struct ? std::to_string(parameter.element.size) + " bytes on this device"
                                       : std::to_string(numbers) + " numbers";
    const std::string members = is_struct ? describe_struct(kernel, parameter) : "";
    throw UsageError{"each " + parameter.type_name + " takes " + each + ", which is not the last axis of " +
                     describe(data) +
                     (members.empty() ? "" : ".\nSave records that are laid out as it is: " + members)};
  }
  if (is_struct) {
    require_struct_fields(kernel, parameter, data);
  }
  if (parameter.kind == Parameter::Kind::value && data.count() != numbers) {
    throw UsageError{"it takes one " + parameter.type_name + ", not " + describe(data)};
  }
}

Array read_picture(const Argument& argument) {
  const Parameter& parameter = argument.parameter;
  if (parameter.kind == Parameter::Kind::image) {
    return read_data_file(argument.text, 4);
  }
  const std::size_t lanes = parameter.element.lanes;
  const Array pixels = read_data_file(argument.text, lanes > 1 && lanes <= 4 ? lanes : 0);
  const Scalar type = parameter.element.scalar.value_or(pixels.type);
  if (!type.is_float() && type.size < pixels.type.size) {
    throw UsageError{"the picture has 16-bit pixels, which " + parameter.type_name + " cannot hold"};
  }
  return convert_pixels(pixels, type);
}

// Zeros with as many elements as another argument. Between images the pixel format carries over too.
Array zeros_like(const Argument& argument, const std::vector<Argument>& others,
                 const DataSettings& settings) {
  const std::string name = argument.text.substr(like_prefix.size());
  const auto model = std::find_if(others.begin(), others.end(), [&](const Argument& other) {
    return other.parameter.name == name && other.parameter.is_memory() &&
           !support::starts_with(other.text, like_prefix);
  });
  if (model == others.end()) {
    throw UsageError{"'" + name + "' is not a buffer or image that has data of its own"};
  }
  if (argument.parameter.kind == Parameter::Kind::image) {
    return zeros(model->data.type, model->data.shape);
  }
  return make_literal(argument, "zeros:" + format_shape(model->element_shape()), settings);
}

void load_data(const BuiltKernel& kernel, Argument& argument, const std::vector<Argument>& others,
               const DataSettings& settings) {
  if (is_data_file(argument.text)) {
    argument.data = is_png_file(argument.text) ? read_picture(argument) : read_data_file(argument.text, 0);
    require_type(argument);
  } else if (support::starts_with(argument.text, like_prefix)) {
    argument.data = zeros_like(argument, others, settings);
  } else if (argument.parameter.kind == Parameter::Kind::buffer &&
             argument.text.find_first_of(":,") == std::string::npos) {
    throw UsageError{
        "it is a buffer: give a .npy or .png file, numbers with commas between them, or data such "
        "as zeros:1024, range:1024 or random:480x640"};
  } else {
    argument.data = make_literal(argument, argument.text, settings);
  }
  if (argument.data.bytes.empty()) {
    throw UsageError{"the array is empty"};
  }
  if (argument.parameter.kind != Parameter::Kind::image) {
    fit_to_elements(kernel, argument);
  }
}

std::size_t local_bytes(const BuiltKernel& kernel, const Argument& argument) {
  if (!support::starts_with(argument.text, local_prefix)) {
    throw UsageError{"it is local memory: give its number of elements, as in local:256"};
  }
  const auto bytes = byte_count(
      argument.parameter.element.size,
      parse_sizes(compute_sizes(argument.text.substr(local_prefix.size()), kernel.recipe.definitions)));
  if (!bytes) {
    throw UsageError{"that is more than can be counted"};
  }
  return *bytes;
}

std::vector<Argument> match_names(const Signature& signature, NamedValues values) {
  std::vector<Argument> arguments;
  std::vector<std::string> missing;
  for (const Parameter& parameter : signature.parameters) {
    if (auto given = values.extract(parameter.name)) {
      arguments.push_back({parameter, given.mapped()});
    } else {
      missing.push_back(parameter.name);
    }
  }
  if (!values.empty()) {
    throw UsageError{signature.kernel + " has no parameter '" + values.begin()->first + "'." +
                     signature.line()};
  }
  if (!missing.empty()) {
    throw UsageError{"no value for " + support::join(missing, ", ") + ". Give each parameter as NAME=VALUE." +
                     signature.line()};
  }
  return arguments;
}

}  // namespace

Shape Argument::element_shape() const {
  Shape shape = data.shape;
  const bool has_channels = parameter.kind == Parameter::Kind::image &&
                            shape.size() > (parameter.type_name == "image3d_t" ? 3U : 2U);
  if (has_channels || numbers_per_element(*this) > 1 || (parameter.is_struct() && !data.fields.empty())) {
    shape.pop_back();
  }
  return shape.empty() ? Shape{1} : shape;
}

Array make_literal(const Argument& argument, const std::string& text, const DataSettings& settings) {
  const Parameter& parameter = argument.parameter;
  const ElementType& element = parameter.element;
  const bool is_opaque = !element.scalar && parameter.kind != Parameter::Kind::image;
  if (is_opaque && element.size > 1 && !support::starts_with(text, "zeros:")) {
    throw UsageError{"a struct takes zeros:COUNT, or a .npy file of records of " +
                     std::to_string(element.size) + " bytes"};
  }
  const Scalar type = element.scalar.value_or(is_opaque ? uchar_scalar : float_scalar);
  if (text.find(':') == std::string::npos) {
    return parse_list(text, type);
  }
  // The name is part of the seed, so that two random arguments differ.
  return generate(text, {type, is_opaque ? element.size : element.lanes, settings.seed + ' ' + parameter.name,
                         settings.most_bytes});
}

std::vector<Argument> make_arguments(const BuiltKernel& kernel, const NamedValues& values,
                                     const DataSettings& settings) {
  const Signature& signature = kernel.signature;
  std::vector<Argument> arguments = match_names(signature, values);
  std::vector<Argument*> order;
  order.reserve(arguments.size());
  for (Argument& argument : arguments) {
    order.push_back(&argument);
  }
  std::stable_partition(order.begin(), order.end(), [](const Argument* argument) {
    return !support::starts_with(argument->text, like_prefix);
  });
  for (Argument* argument : order) {
    try {
      if (argument->parameter.kind == Parameter::Kind::local) {
        argument->local_bytes = local_bytes(kernel, *argument);
      } else if (argument->parameter.kind != Parameter::Kind::sampler) {
        load_data(kernel, *argument, arguments, settings);
      }
    } catch (const UsageError& error) {
      throw UsageError{argument->parameter.name + '=' + argument->text + ": " + error.what() + '.' +
                       signature.line()};
    }
  }
  return arguments;
}

}  // namespace openclkit::cli
