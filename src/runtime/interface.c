/* The runtime's one symbol. A program may hold several copies of the runtime, from its libraries. The linker
 * keeps one such function, so all calls reach the same copy. */

#include "../loader/merged.h"

#ifdef __cplusplus
extern "C" {
#endif

OPENCLKIT_DETAIL_MERGED(OPENCLKIT_DETAIL_RUNTIME)
const openclkit_detail_runtime* OPENCLKIT_DETAIL_RUNTIME(void) {
  /* clang-format off */
  static const openclkit_detail_runtime functions = {
      report, fail,
      list_devices, free_devices, device_matches, rank_devices, open_device, close_device,
#ifdef OPENCLKIT_DETAIL_HAS_ALL_PARTS
      open_context, close_context, device_name, finish, allow_staging, elapsed,
      make_buffer, share_buffer, narrow_buffer, free_usage, expose, slice_alignment, check_bounds,
      fill_host_memory,
      read_buffer, write_buffer, copy_buffer, fill_buffer, map_buffer, unmap_buffer, pin, unpin,
      make_image, share_image, check_region, read_image, write_image, fill_image, copy_image, copy_pixels,
      use_cache, open_program, close_program, make_kernel, launch_kernel,
      kernel_names, describe_kernel, decide
#endif
  };
  /* clang-format on */
  return &functions;
}

#ifdef _MSC_VER
/* An inline function is emitted only where something refers to it. */
#define JOINED(left, right) left##right
#define KEPT_FOR(release) JOINED(openclkit_detail_kept_, release)
#define OPENCLKIT_DETAIL_KEPT KEPT_FOR(OPENCLKIT_DETAIL_RELEASE)
#ifdef _M_IX86
#pragma comment(linker, "/include:_" OPENCLKIT_DETAIL_QUOTED(OPENCLKIT_DETAIL_KEPT))
#else
#pragma comment(linker, "/include:" OPENCLKIT_DETAIL_QUOTED(OPENCLKIT_DETAIL_KEPT))
#endif
__declspec(selectany) const openclkit_detail_runtime* (*OPENCLKIT_DETAIL_KEPT)(void) =
    OPENCLKIT_DETAIL_RUNTIME;
#endif

#ifdef __cplusplus
}
#endif
