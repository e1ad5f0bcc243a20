typedef struct {
  float2 place;
  int count;
  uchar kind;
} Item;

kernel void scale(float a, global const float* x, global float* y) {
  y[get_global_id(0)] = a * x[get_global_id(0)] + MORE;
}
kernel void number(global Item* items) {
  const int i = get_global_id(0);
  items[i].place = (float2)(i, -0.5f * i);
  items[i].count = 100 + i;
  items[i].kind = 7;
}
kernel void total(global const Item* items, global float* sums) {
  const Item item = items[get_global_id(0)];
  sums[get_global_id(0)] = item.place.x + item.place.y + item.count + item.kind;
}
kernel void paint(write_only image2d_t out) {
  const int2 place = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(out, place, (float4)(place.x / 5.0f, place.y, 0.2f, 1));
}
kernel void copy(read_only image2d_t in, write_only image2d_t out) {
  const int2 place = (int2)(get_global_id(0), get_global_id(1));
  write_imagef(out, place, read_imagef(in, place));
}
