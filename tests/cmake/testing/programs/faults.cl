#include "store.clh"

kernel void sound(global int* values) {
  store(values, get_global_id(0));
}

kernel void overrun(global int* values) {
  store(values, get_global_id(0) + 2);
}

kernel void race(global int* values) {
  values[0] = get_global_id(0);
}

kernel void no_barrier(global int* values) {
  local int part[4];
  part[get_local_id(0)] = get_global_id(0);
  values[get_global_id(0)] = part[(get_local_id(0) + 1) % get_local_size(0)];
}

kernel void across_groups(global int* values) {
  values[get_global_id(0)] = 1;
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (get_global_id(0) == 0) values[3] = 2;
}

kernel __attribute__((reqd_work_group_size(4, 1, 1))) void required(global int* values) {
  values[get_global_id(0) + 4 - get_local_size(0)] = 1;
}

#ifdef COLLECTIVE
kernel void collective(global int* values) {
  values[get_global_id(0)] = work_group_reduce_add(1);
}
#endif

#ifdef UNDEFINED
int forgotten(void);

kernel void undefined(global int* values) {
  values[get_global_id(0)] = forgotten();
}
#endif
