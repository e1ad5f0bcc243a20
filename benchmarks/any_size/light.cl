// So little work that the cost of a launch's shape shows in full. Each tests its index, for the peer's sake.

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
