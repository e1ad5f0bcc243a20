#include "cli/run/image.hpp"

#include <map>

#include "cli/shared/exit_status.hpp"
#include "support/text.hpp"

namespace openclkit::cli {
namespace {

cl_channel_type channel_type(const Argument& argument, PixelUse use) {
  const Scalar& scalar = argument.data.type;
  const bool integer_pixels = use == PixelUse::integer;
  struct Choice {
    cl_channel_type usual;
    cl_channel_type integer;
  };
  const std::map<std::string_view, Choice> choices{
      {"uchar", {CL_UNORM_INT8, CL_UNSIGNED_INT8}}, {"ushort", {CL_UNORM_INT16, CL_UNSIGNED_INT16}},
      {"char", {CL_SNORM_INT8, CL_SIGNED_INT8}},    {"short", {CL_SNORM_INT16, CL_SIGNED_INT16}},
      {"int", {CL_SIGNED_INT32, CL_SIGNED_INT32}},  {"uint", {CL_UNSIGNED_INT32, CL_UNSIGNED_INT32}},
      {"half", {CL_HALF_FLOAT, CL_HALF_FLOAT}},     {"float", {CL_FLOAT, CL_FLOAT}}};
  const auto found = choices.find(scalar.name);
  if (found == choices.end()) {
    throw UsageError{"an image cannot hold " + numpy_name(scalar) +
                     ". Save it with a type of 32 bits or fewer, as in .astype(numpy.float32)"};
  }
  if (integer_pixels && scalar.is_float()) {
    throw UsageError{
        "the kernel reads or writes integer pixels, and these are floating-point. Give a .png or "
        ".npy file of integers, or like:NAME"};
  }
  const Choice& choice = found->second;
  if (use == PixelUse::floating && !scalar.is_float() && choice.usual == choice.integer) {
    throw UsageError{"the kernel reads or writes floating-point pixels, and these are " + numpy_name(scalar) +
                     ". Save them with .astype(numpy.float32)"};
  }
  if (use == PixelUse::unknown && choice.usual != choice.integer) {
    const std::string& name = argument.parameter.name;
    throw UsageError{"the source does not show whether " + name +
                     " is used with read_imagef or with read_imageui, which need different formats. Give "
                     "--normalized-pixels " +
                     name + " for the first, or --integer-pixels " + name + " for the second"};
  }
  return integer_pixels ? choice.integer : choice.usual;
}

}  // namespace

ImageLayout image_layout(const Argument& argument, PixelUse use) {
  const std::string& type_name = argument.parameter.type_name;
  if (type_name != "image2d_t" && type_name != "image3d_t") {
    throw UsageError{"openclkit run makes image2d_t and image3d_t, not " + type_name};
  }
  const std::size_t axes = type_name == "image3d_t" ? 3 : 2;
  const Shape& shape = argument.data.shape;
  const std::map<std::size_t, cl_channel_order> orders{{1, CL_R}, {2, CL_RG}, {4, CL_RGBA}};
  const auto order = orders.find(shape.size() == axes + 1 ? shape.back() : 1);
  if ((shape.size() != axes && shape.size() != axes + 1) || order == orders.end()) {
    throw UsageError{"an " + type_name + " takes " + (axes == 3 ? "SLICESx" : "") +
                     "ROWSxCOLUMNS, with or without a last axis of 1, 2 or 4 channels, and this is " +
                     describe(argument.data)};
  }
  return {{order->second, channel_type(argument, use)},
          static_cast<cl_mem_object_type>(axes == 3 ? CL_MEM_OBJECT_IMAGE3D : CL_MEM_OBJECT_IMAGE2D),
          {shape[axes - 1], shape[axes - 2], axes == 3 ? shape[0] : 1}};
}

SamplerModes parse_sampler(const std::string& text) {
  const std::map<std::string, cl_addressing_mode> addressing{{"none", CL_ADDRESS_NONE},
                                                             {"clamp", CL_ADDRESS_CLAMP},
                                                             {"clamp_to_edge", CL_ADDRESS_CLAMP_TO_EDGE},
                                                             {"repeat", CL_ADDRESS_REPEAT},
                                                             {"mirrored_repeat", CL_ADDRESS_MIRRORED_REPEAT}};
  SamplerModes modes;
  for (const std::string& word : support::split_at_each(text, ",")) {
    if (word == "nearest" || word == "linear") {
      modes.filter = word == "linear" ? CL_FILTER_LINEAR : CL_FILTER_NEAREST;
    } else if (word == "normalized") {
      modes.normalized = CL_TRUE;
    } else if (addressing.count(word) != 0) {
      modes.addressing = addressing.at(word);
    } else {
      throw UsageError{
          "a sampler takes, with commas between them: nearest or linear; clamp_to_edge, clamp, "
          "repeat, mirrored_repeat or none; and normalized"};
    }
  }
  const bool repeats =
      modes.addressing == CL_ADDRESS_REPEAT || modes.addressing == CL_ADDRESS_MIRRORED_REPEAT;
  if (repeats && modes.normalized == CL_FALSE) {
    throw UsageError{"a sampler that repeats must also be normalized"};
  }
  return modes;
}

}  // namespace openclkit::cli
