// Four floats a work-item keep enough loads in flight to fill a GPU's memory bus.

kernel void copy(global const float4* restrict x, global float4* restrict y) {
  const size_t i = get_global_id(0);
  y[i] = x[i];
}

kernel void saxpy(float a, global const float4* restrict x, global float4* restrict y) {
  const size_t i = get_global_id(0);
  y[i] += a * x[i];
}

// Each work-group sums a run of LOADS * local size vectors. The local size is a power of two.
kernel void reduce(global const float4* restrict x, local float* scratch, global float* restrict sums) {
  const size_t item = get_local_id(0);
  const size_t items = get_local_size(0);
  const size_t first = get_group_id(0) * items * LOADS + item;
  float4 sum = 0.0f;
  for (int load = 0; load < LOADS; ++load) {
    sum += x[first + load * items];
  }
  scratch[item] = sum.x + sum.y + sum.z + sum.w;

  for (size_t active = items / 2; active > 0; active /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item < active) {
      scratch[item] += scratch[item + active];
    }
  }
  if (item == 0) {
    sums[get_group_id(0)] = scratch[0];
  }
}
