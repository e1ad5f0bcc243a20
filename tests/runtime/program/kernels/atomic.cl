typedef atomic_int counter;

kernel void count(global counter* total) {
  atomic_fetch_add_explicit(total, 1, memory_order_relaxed, memory_scope_work_group);
}

kernel void claim(global atomic_flag* flag, global int* was_taken) {
  *was_taken = atomic_flag_test_and_set_explicit(flag, memory_order_relaxed, memory_scope_work_group);
}
