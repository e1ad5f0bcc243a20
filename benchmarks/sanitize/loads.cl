#define TILE 16

kernel void saxpy(float a, global const float* x, global float* y, int count) {
  const int i = get_global_id(0);
  if (i < count) {
    y[i] += a * x[i];
  }
}

kernel void five_points(global const float* in, global float* out, int side) {
  const int x = get_global_id(0), y = get_global_id(1), i = y * side + x;
  if (x > 0 && y > 0 && x < side - 1 && y < side - 1) {
    out[i] = 0.2f * (in[i] + in[i - 1] + in[i + 1] + in[i - side] + in[i + side]);
  }
}

kernel void box_blur(global const float* in, global float* out, int side) {
  const int x = get_global_id(0), y = get_global_id(1);
  float sum = 0;
  for (int dy = -2; dy <= 2; ++dy) {
    for (int dx = -2; dx <= 2; ++dx) {
      sum += in[clamp(y + dy, 0, side - 1) * side + clamp(x + dx, 0, side - 1)];
    }
  }
  out[y * side + x] = sum / 25;
}

kernel void product(global const float* a, global const float* b, global float* c, int side) {
  local float rows[TILE][TILE], columns[TILE][TILE];
  const int x = get_global_id(0), y = get_global_id(1), u = get_local_id(0), v = get_local_id(1);
  float sum = 0;
  for (int start = 0; start < side; start += TILE) {
    rows[v][u] = a[y * side + start + u];
    columns[v][u] = b[(start + v) * side + x];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < TILE; ++k) {
      sum += rows[v][k] * columns[k][u];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[y * side + x] = sum;
}

// The same with tiles that the host sizes, so that no check can be proved at compile time.
kernel void product_by_pointers(global const float* a, global const float* b, global float* c, int side,
                                local float* rows, local float* columns) {
  const int x = get_global_id(0), y = get_global_id(1), u = get_local_id(0), v = get_local_id(1);
  float sum = 0;
  for (int start = 0; start < side; start += TILE) {
    rows[v * TILE + u] = a[y * side + start + u];
    columns[v * TILE + u] = b[(start + v) * side + x];
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int k = 0; k < TILE; ++k) {
      sum += rows[v * TILE + k] * columns[k * TILE + u];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  c[y * side + x] = sum;
}
