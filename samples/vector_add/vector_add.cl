#pragma OPENCL EXTENSION cl_khr_fp64 : enable

kernel void add(global const double* a, global const double* b, global double* sum) {
  const size_t i = get_global_id(0);
  sum[i] = a[i] + b[i];
}
