#pragma once

#include <array>
#include <cstdint>

// The OpenCL C that rewritten text calls, and what it writes for the host.
namespace openclkit::sanitize {

// The objects that are no variable of the program's.
enum : std::uint32_t { null_object, unknown_object };

// There is one for each site. The first work-item that fails there fills it in.
struct Record {
  std::uint32_t count;
  std::uint32_t object;
  std::int64_t offset;  // from the object's start, in bytes like the next three; or an array's index
  std::uint64_t length;
  std::uint64_t element;
  std::uint64_t size;
  std::array<std::uint64_t, 3> work_item;
};

// Needs __ock_has_generic, and __ock_table_size: how many objects a work-item can find by their address.
inline constexpr const char* device_library = R"(
#define __ock_as(value, type) as_##type(value)
#define __ock_type(value) __typeof__((void)0, value)
#define __ock_let(name, value) __ock_type(value) name = value
#define __ock_zero(name, value) struct { __ock_type(value) v; } name = {}
#define __ock_if(condition, value, zero) \
  __ock_zero(zero, value); (__ock_type(value))(condition ? value : zero.v)
#define __ock_function static inline __attribute__((always_inline))

/* A conversion to the generic address space may change a pointer's number, so all are compared there. */
#if __ock_has_generic
__ock_function __attribute__((overloadable)) ulong __ock_address(const volatile void* p) { return (size_t)p; }
__ock_function __attribute__((overloadable)) ulong __ock_address(const volatile __constant void* p) {
  return (size_t)p;
}
#else
#define __ock_address(p) ((ulong)(size_t)(p))
#endif

__ock_function __attribute__((overloadable)) int __ock_is_global(const __global void* p) { return 1; }
__ock_function __attribute__((overloadable)) int __ock_is_global(const __local void* p) { return 0; }

typedef struct { ulong start, size; uint object; } __ock_bounds;
typedef struct { uint count, object; ulong offset, length, element, size, work_item[3]; } __ock_record;
typedef struct {
  __global __ock_record* records;
  __ock_bounds returned;
#if __ock_table_size
  uint count;
  struct { __ock_bounds bounds; ulong lowest, highest; } table[__ock_table_size];
#endif
} __ock_item;

__ock_function __ock_bounds __ock_object(ulong start, ulong size, uint object) {
  __ock_bounds bounds = {start, size, object};
  return bounds;
}

static __attribute__((noinline)) void __ock_report(__global __ock_record* record, uint object, ulong offset,
                                                   ulong length, uint element, ulong size) {
  if (atomic_inc((volatile __global uint*)&record->count) == 0) {
    record->object = object;
    record->offset = offset;
    record->length = length;
    record->element = element;
    record->size = size;
    record->work_item[0] = get_global_id(0);
    record->work_item[1] = get_global_id(1);
    record->work_item[2] = get_global_id(2);
  }
}

__ock_function int __ock_index(__private __ock_item* item, uint site, long index, ulong length) {
  if (__builtin_expect((ulong)index < length, 1)) return 1;
  __ock_report(item->records + site, 0, index, 1, 1, length);
  return 0;
}

__ock_function int __ock_inside(__private __ock_item* item, uint site, ulong address, ulong length,
                                uint element, __ock_bounds bounds) {
  const ulong offset = address - bounds.start;
  const ulong limit = bounds.size >= length ? bounds.size - length + 1 : 0;
  if (__builtin_expect(offset < limit || length == 0, 1)) return 1;
  __ock_report(item->records + site, bounds.object, offset, length, element, bounds.size);
  return __ock_table_size != 0 && bounds.object == 1;
}

/* A pointer that goes into memory or into an integer loses its bounds, so the work-item notes them here,
   with the range of the addresses that it has stored. An address of 0 notes only the object. */
__ock_function void __ock_escape(__private __ock_item* item, ulong address, __ock_bounds bounds) {
#if __ock_table_size
  uint i = 0;
  while (i < item->count && item->table[i].bounds.object != bounds.object) ++i;
  if (i == __ock_table_size || bounds.object <= 1) return;
  if (i == item->count || item->table[i].bounds.start != bounds.start) {
    item->count += i == item->count;
    item->table[i].bounds = bounds;
    item->table[i].lowest = ~(ulong)0;
    item->table[i].highest = 0;
  }
  if (address == 0) return;
  item->table[i].lowest = min(item->table[i].lowest, address);
  item->table[i].highest = max(item->table[i].highest, address);
#endif
}

#if __ock_table_size
/* If the pointer may be that of several objects, it gets them all. */
static __ock_bounds __ock_match(__private __ock_item* item, ulong address, int by_place) {
  __ock_bounds found = {0, 0, address != 0};
  for (uint i = 0; i < item->count; ++i) {
    const __ock_bounds next = item->table[i].bounds;
    const int was_stored = address >= item->table[i].lowest && address <= item->table[i].highest;
    if (!was_stored && !(by_place && address - next.start <= next.size)) continue;
    if (found.object <= 1) found = next;
    const ulong end = max(found.start + found.size, next.start + next.size);
    found.object = next.start < found.start ? next.object : found.object;
    found.start = min(found.start, next.start);
    found.size = end - found.start;
  }
  return found;
}

/* What the work-item stored itself tells neighbours apart, unless another can have stored this pointer. */
static __ock_bounds __ock_find(__private __ock_item* item, ulong address, int is_shared) {
  const __ock_bounds found = __ock_match(item, address, is_shared);
  return found.object > 1 ? found : __ock_match(item, address, 1);
}
#endif

__ock_function void __ock_begin(__private __ock_item* item, __global void* records) {
  item->records = (__global __ock_record*)records;
  item->returned = __ock_object(0, 0, 0);
#if __ock_table_size
  item->count = 0;
#endif
}
)";

}  // namespace openclkit::sanitize
