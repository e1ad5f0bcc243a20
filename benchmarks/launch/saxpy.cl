kernel void saxpy(float a, global const float* x, global float* y, int count) {
  const int i = get_global_id(0);
  if (i < count) {
    y[i] += a * x[i];
  }
}
