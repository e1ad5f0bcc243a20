// Slow enough that a command which did not wait for it would come first.
kernel void slowly_append(global int* values, int digit) {
  const int before = values[get_global_id(0)];
  for (volatile int i = 0; i < 2000000; ++i) {
  }
  values[get_global_id(0)] = 10 * before + digit;
}

kernel void append(global int* values, int digit) {
  values[get_global_id(0)] = 10 * values[get_global_id(0)] + digit;
}

kernel void with_scratch(global int* values, local int* scratch) {
  scratch[0] = 7;
  values[0] = scratch[0];
}

kernel __attribute__((reqd_work_group_size(8, 1, 1))) void in_eights(global int* values) {
  atomic_inc(values);
}

// Thousands of these overflow a thread's stack.
kernel void looks_up(global int* out, int step) {
  int table[4096];
  for (int index = 0; index < 4096; ++index) {
    table[index] = index + get_global_id(0);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  out[get_global_id(0)] = table[get_global_id(0) * step % 4096];
}
