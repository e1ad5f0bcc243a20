kernel void add_one(global char* text) {
  text[get_global_id(0)] += 1;
}
