kernel void put(global NUMBER* out, global int* size) {
  *out = GAIN;
  *size = sizeof(GAIN);
}
