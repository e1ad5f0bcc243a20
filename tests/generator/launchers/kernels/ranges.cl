// The last work-item reports the range that it sees.
kernel void describe(global ulong* out) {
  for (uint d = 0; d < 3; ++d) {
    if (get_global_id(d) != get_global_offset(d) + get_global_size(d) - 1) return;
  }
  out[0] = get_work_dim();
  for (uint d = 0; d < 3; ++d) {
    out[1 + d] = get_global_size(d);
    out[4 + d] = get_local_size(d);
    out[7 + d] = get_global_offset(d);
  }
}

kernel void add(global int* out, int amount) { out[get_global_id(0)] += amount; }

kernel __attribute__((reqd_work_group_size(4, 2, 1))) void fixed_group(global int* out) {
  *out = 10 * get_local_size(0) + get_local_size(1);
}

kernel void two_locals(global int* out, local int* a, local int* b) {
  *a = 1;
  *b = 2;
  barrier(CLK_LOCAL_MEM_FENCE);
  *out = *a + *b;
}

kernel void own_tile(global int* out) {
  local int tile[4];
  tile[get_local_id(0)] = get_local_id(0);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (get_global_id(0) == 0) *out = tile[3];
}

kernel void look_up(global int* out, int step) {
  int table[4096];
  const int me = get_global_id(0);
  for (int i = 0; i < 4096; ++i) table[i] = i + me;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[me] = table[(me * step) & 4095];
}
