// Each kernel adds to its work-item's cell of a box, so a cell shows whether its item ran once, and what it saw.

#ifndef EXTRA
#define EXTRA 0
#endif
#ifndef ACTIVATION
#define ACTIVATION(x) x
#endif
#define SUM_OVER(query) (query(0) + 3 * query(1) + 5 * query(2))
#define GLUE(left, right) left##right
#define PREFIXED(query) get_global_##query

void add_to_cell(global uint* box, uint width, uint height, size_t seen) {
  const size_t cell = (get_global_id(2) * height + get_global_id(1)) * width + get_global_id(0);
  box[cell] += 1 + 2 * (uint)seen;
}

size_t relu(size_t x) { return x > 3 ? x : 0; }
size_t place_in_group(void) { return SUM_OVER(get_local_id); }

kernel void plain(global uint* box, uint width, uint height) {
  size_t seen = SUM_OVER(get_global_id) + 7 * SUM_OVER(get_global_size) + 11 * SUM_OVER(get_global_offset);
#if __OPENCL_C_VERSION__ >= 200
  seen += 13 * get_global_linear_id();
#endif
  add_to_cell(box, width, height, seen + 17 * get_work_dim() + get_global_size(width % 3));
}

kernel void with_extra(global uint* box, uint width, uint height) { add_to_cell(box, width, height, ACTIVATION(EXTRA)); }

kernel void pastes(global uint* box, uint width, uint height) {
  add_to_cell(box, width, height, PREFIXED(size)(0) + GLUE(re, lu)(width));
}

// PoCL puts barriers into a loop that it believes every item of a group to reach.
kernel void loops(global uint* box, uint width, uint height) {
  uint seen = 1;
  for (uint turn = 0; turn <= width % 5; ++turn) {
    seen = seen * height + get_global_id(0);
  }
  // Unoptimised, PoCL 7 loses the ids in a helper.
  box[(get_global_id(2) * height + get_global_id(1)) * width + get_global_id(0)] += 1 + 2 * seen;
}

kernel void transposes(global uint* box, uint width, uint height) {
  const size_t x = get_global_id(0), y = get_global_id(1);
  box[x * height + y] = 1;
}

kernel void asks_through_helper(global uint* box, uint width, uint height) {
  add_to_cell(box, width, height, place_in_group());
}

kernel void waits(global uint* box, uint width, uint height) {
  barrier(CLK_GLOBAL_MEM_FENCE);
  add_to_cell(box, width, height, 0);
}
