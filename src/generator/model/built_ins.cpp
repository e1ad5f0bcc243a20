#include "generator/model/built_ins.hpp"

#include <algorithm>
#include <initializer_list>
#include <string>
#include <unordered_map>

#include "generator/model/scalars.hpp"
#include "support/text.hpp"

namespace openclkit::generator {
namespace {

constexpr std::string_view plain_keywords =
    "break case continue default do else for goto if return sizeof switch while vec_step true false __func__ "
    "__builtin_expect _Alignof __alignof__ _Static_assert _Generic _Pragma";

constexpr std::string_view plain_specifiers =
    "auto const enum inline register restrict signed static struct union unsigned void typeof typedef "
    "kernel global constant private generic read_only write_only read_write __kernel __global __constant "
    "__private __generic __read_only __write_only __read_write __attribute__ __inline __inline__ __restrict "
    "__restrict__ __typeof__ __typeof __const _Bool _Alignas bool size_t ptrdiff_t intptr_t uintptr_t "
    "sampler_t image1d_t image1d_array_t image1d_buffer_t image2d_t image2d_array_t image2d_depth_t "
    "image2d_array_depth_t image3d_t";

constexpr std::string_view plain_attributes =
    "aligned packed always_inline noinline overloadable unused pure endian ext_vector_type vec_type_hint "
    "opencl_unroll_hint nosvm __aligned__ __packed__ __always_inline__ __unused__";

// These also come with native_ or half_ before them.
constexpr std::string_view fast_functions =
    "cos divide exp exp2 exp10 log log2 log10 powr recip rsqrt sin sqrt tan";

constexpr std::string_view plain_functions =
    "get_global_id get_work_dim acos acosh acospi asin asinh asinpi atan atan2 atanh atanpi atan2pi cbrt "
    "ceil copysign cos cosh cospi erf erfc exp exp2 exp10 expm1 fabs fdim floor fma fmax fmin fmod fract "
    "frexp hypot ilogb ldexp lgamma lgamma_r log log2 log10 log1p logb mad maxmag minmag modf nan nextafter "
    "pow pown powr remainder remquo rint rootn round rsqrt sin sincos sinh sinpi sqrt tan tanh tanpi tgamma "
    "trunc abs abs_diff add_sat hadd rhadd clamp clz ctz mad_hi mad_sat max min mul_hi rotate sub_sat "
    "upsample popcount mad24 mul24 degrees mix radians step smoothstep sign cross dot distance length "
    "normalize fast_distance fast_length fast_normalize isequal isnotequal isgreater isgreaterequal isless "
    "islessequal islessgreater isfinite isinf isnan isnormal isordered isunordered signbit any all bitselect "
    "select shuffle shuffle2 prefetch read_imagef read_imagei read_imageui read_imageh write_imagef "
    "write_imagei write_imageui write_imageh get_image_width get_image_height get_image_depth get_image_dim "
    "get_image_array_size get_image_channel_data_type get_image_channel_order";

constexpr std::string_view atomic_operations = "add sub xchg inc dec cmpxchg min max and or xor";

constexpr std::string_view c11_atomic_operations =
    "store load exchange compare_exchange_strong compare_exchange_weak fetch_add fetch_sub fetch_or "
    "fetch_xor fetch_and fetch_min fetch_max flag_test_and_set flag_clear";

constexpr std::string_view atomic_specifiers =
    "atomic_int atomic_uint atomic_long atomic_ulong atomic_float atomic_double atomic_flag atomic_size_t "
    "volatile __volatile__";

constexpr std::string_view memory_orders =
    "memory_order_relaxed memory_order_acquire memory_order_release memory_order_acq_rel "
    "memory_order_seq_cst memory_scope_device memory_scope_all_svm_devices memory_scope_all_devices";

// These count as keywords, since they keep their effect even if the text defines a fallback.
constexpr std::string_view group_words =
    "get_local_id get_local_size get_local_linear_id get_enqueued_local_size get_group_id get_num_groups "
    "get_max_sub_group_size get_num_sub_groups get_enqueued_num_sub_groups barrier work_group_barrier "
    "wait_group_events memory_scope_work_group memory_scope_sub_group reqd_work_group_size "
    "work_group_size_hint kernel_exec __kernel_exec";

class BuiltInTable {
 public:
  BuiltInTable() {
    using Kind = BuiltIn::Kind;
    add("", plain_keywords, "", {Kind::keyword});
    add("", memory_orders, "", {Kind::keyword});
    add("", "get_global_size get_global_offset get_global_linear_id printf", "", {Kind::function});
    add("", group_words, "", {Kind::keyword, effect::group});
    add("", "asm __asm __asm__ extern enqueue_kernel", "", {Kind::keyword, effect::unknown});
    add("", plain_specifiers, "", {Kind::specifier});
    add("", atomic_specifiers, "", {Kind::specifier});
    add("", "local __local", "", {Kind::specifier, effect::group});
    add("", plain_attributes, "", {Kind::attribute});
    add("", plain_functions, "", {Kind::function});
    add("native_", fast_functions, "", {Kind::function});
    add("half_", fast_functions, "", {Kind::function});
    const BuiltIn atomic{Kind::function};
    add("atomic_", atomic_operations, "", atomic);
    add("atom_", atomic_operations, "", atomic);
    add("atomic_", c11_atomic_operations, "", atomic);
    add("atomic_", c11_atomic_operations, "_explicit", atomic);
    add("", "atomic_init mem_fence read_mem_fence write_mem_fence", "", atomic);
    std::string scalars;
    for (const ScalarType& scalar : scalar_types) {
      scalars.append(scalar.name) += ' ';
    }
    for (const std::string width : {"", "2", "3", "4", "8", "16"}) {
      add("", scalars, width, {Kind::specifier});
      add("as_", scalars, width, {Kind::function});
      add("", "vload vstore vload_half vloada_half", width, {Kind::function});
      for (const char* rounding : {"", "_rte", "_rtz", "_rtp", "_rtn"}) {
        add("", "vstore_half vstorea_half", width + rounding, {Kind::function});
        add("convert_", scalars, width + rounding, {Kind::function});
        add("convert_", scalars, width + "_sat" + rounding, {Kind::function});
      }
    }
  }

  BuiltIn find(std::string_view name) const {
    const auto found = entries_.find(std::string{name});
    return found != entries_.end() ? found->second : BuiltIn{};
  }

 private:
  void add(const std::string& prefix, std::string_view words, const std::string& suffix, BuiltIn meaning) {
    for (const std::string& word : support::split(words, ' ')) {
      entries_[std::string{prefix}.append(word).append(suffix)] = meaning;
    }
  }

  std::unordered_map<std::string, BuiltIn> entries_;
};

}  // namespace

BuiltIn find_built_in(std::string_view name) {
  static const BuiltInTable table;
  return table.find(name);
}

bool is_reserved_for_drivers(std::string_view name) {
  const std::initializer_list<std::string_view> prefixes = {
      "__",     "_Z",   "_cl_", "work_group_", "sub_group_", "get_sub_group_", "async_work_group_",
      "intel_", "amd_", "arm_", "qcom_"};
  return std::any_of(prefixes.begin(), prefixes.end(),
                     [name](std::string_view prefix) { return support::starts_with(name, prefix); });
}

}  // namespace openclkit::generator
