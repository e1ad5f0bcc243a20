// So little work that the cost of a launch's shape shows in full. Most test their index, for the peer's sake.

#ifndef ACTIVATION
#define ACTIVATION(value) value
#endif
#define AT_y(i) y[i]
#define AT(name, i) AT_##name(i)

float relu(float value) { return fmax(value, 0); }

kernel void add(global const float* x, global float* y, int width, int height) {
  const int column = get_global_id(0), row = get_global_id(1);
  if (column < width && row < height) {
    y[row * width + column] += ACTIVATION(x[row * width + column]);
  }
}

// On a CPU a test keeps a compiler from using whole vectors, which would hide the cost of the kit's own.
kernel void add_untested(global const float* x, global float* y, int width, int height) {
  const size_t i = get_global_id(1) * width + get_global_id(0);
  y[i] += ACTIVATION(x[i]);
}

// Too long for PoCL to compile twice.
kernel void long_untested(global const float* x, global float* y, int width, int height) {
  const size_t i = get_global_id(1) * width + get_global_id(0);
  float sum = 0;
#pragma unroll
  for (int tap = 0; tap < 25; ++tap) {
    sum += x[i + tap] * tap;
  }
  y[i] = sum;
}

kernel void asks_size(global const float* x, global float* y, int width, int height) {
  const int column = get_global_id(0), row = get_global_id(1);
  if (column < width && row < height) {
    AT(y, row * width + column) += x[row * width + column] * get_global_size(0);
  }
}

kernel void filter(global const float* x, global float* y, int width, int height) {
  const int column = get_global_id(0), row = get_global_id(1);
  if (column > 0 && column < width - 1 && row > 0 && row < height - 1) {
    const int i = row * width + column;
    y[i] = x[i] + x[i - 1] + x[i + 1] + x[i - width] + x[i + width];
  }
}

kernel void transpose(global const float* x, global float* y, int width, int height) {
  const int column = get_global_id(0), row = get_global_id(1);
  if (column < width && row < height) {
    y[column * height + row] = x[row * width + column];
  }
}

kernel void walk_columns(global const float* x, global float* y, int width, int height) {
  const int column = get_global_id(0), row = get_global_id(1);
  if (column < width && row < height) {
    y[column * height + row] += x[column * height + row];
  }
}

constant sampler_t clamped = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

kernel void copy_image(read_only image2d_t in, write_only image2d_t out, int width, int height) {
  const int2 at = {get_global_id(0), get_global_id(1)};
  if (at.x < width && at.y < height) {
    write_imagef(out, at, read_imagef(in, clamped, at));
  }
}

kernel void blur_image(read_only image2d_t in, write_only image2d_t out, int width, int height) {
  const int2 at = {get_global_id(0), get_global_id(1)};
  if (at.x < width && at.y < height) {
    float4 sum = 0;
    for (int y = -1; y <= 1; ++y) {
      for (int x = -1; x <= 1; ++x) {
        sum += read_imagef(in, clamped, at + (int2)(x, y));
      }
    }
    write_imagef(out, at, sum / 9);
  }
}
