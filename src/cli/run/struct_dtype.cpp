#include "cli/run/struct_dtype.hpp"

#include <algorithm>

#include "cli/run/data/npy.hpp"
#include "support/text.hpp"

namespace openclkit::cli {
namespace {

using generator::TypeKind;

bool is_plain_struct(const generator::Type& type) {
  return type.kind == TypeKind::record && !type.is_union;
}

std::string bytes_descr(std::size_t size) {
  return "'|V" + std::to_string(size) + '\'';
}

// The fields of one record. NumPy has no offsets in a file, but nameless fields for the gaps.
class FieldList {
 public:
  void add_members(const generator::Type& record, std::size_t offset) {
    for (const generator::Member& member : record.members) {
      const generator::Type& type = generator::resolved(*member.type);
      const std::size_t at = offset + member.offset;
      if (member.name.empty() && is_plain_struct(type)) {
        add_members(type, at);
      } else if (type.size != 0) {
        pad_to(at);
        add(member.name.empty() ? "union_at_" + std::to_string(at) : member.name, type);
      }
    }
  }

  std::string finish(std::size_t size) {
    pad_to(size);
    return '[' + support::join(fields_, ", ") + ']';
  }

 private:
  void add(const std::string& name, const generator::Type& type) {
    Shape shape;
    const generator::Type* item = &type;
    for (; item->kind == TypeKind::array || item->kind == TypeKind::vector;
         item = &generator::resolved(*item->target)) {
      // In an array, a vector of three keeps its padding as a fourth number.
      const bool is_padded = item->kind == TypeKind::vector && item->count == 3 && item != &type;
      shape.push_back(is_padded ? 4 : item->count);
    }
    const std::optional<Scalar> scalar = scalar_of(*item);
    std::string descr = scalar ? npy_descr(*scalar) : bytes_descr(item->size);
    if (is_plain_struct(*item)) {
      descr = numpy_descr(*item);
    }
    fields_.push_back("('" + name + "', " + descr + ", " + npy_shape(shape) + ')');
    end_ += byte_count(item->size, shape).value();
  }

  void pad_to(std::size_t offset) {
    if (offset > end_) {
      fields_.push_back("('', " + bytes_descr(offset - end_) + ')');
      end_ = offset;
    }
  }

  std::vector<std::string> fields_;
  std::size_t end_ = 0;
};

}  // namespace

std::optional<Scalar> scalar_of(const generator::Type& type) {
  std::string name = type.kind == TypeKind::enumeration ? "int" : type.name;
  name.erase(0, support::starts_with(name, "atomic_") || support::starts_with(name, "signed ") ? 7 : 0);
  const auto found = std::find_if(all_scalars.begin(), all_scalars.end(),
                                  [&](const Scalar& scalar) { return scalar.name == name; });
  return found != all_scalars.end() ? std::optional{*found} : std::nullopt;
}

std::string numpy_descr(const generator::Type& record) {
  FieldList fields;
  fields.add_members(record, 0);
  return fields.finish(record.size);
}

}  // namespace openclkit::cli
