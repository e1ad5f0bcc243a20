/* Work-groups for a launch that names none. A driver would take a divisor of the global size, which may be 1.
 * Some drivers compile again for each local size, so these are of few shapes. */

enum {
  good_group = 256,
  small_group = 64, /* also the most that a padding in the third dimension can hold */
  good_row = 32,
  column_row = 8,              /* a kernel that walks down columns is quickest in tall groups */
  groups_for_each_core = 8,    /* enough to share them evenly */
  most_unrounded_on_cpu = 4096 /* fewer items take less time than a compilation */
};

/* The largest power of two up to `most` that adds at most a quarter. */
static size_t fitting_size(size_t length, size_t most) {
  size_t size = 1;
  while (size * 2 <= most && padding_to(size * 2, length) <= length / 4) {
    size *= 2;
  }
  return size;
}

/* A group of at most `room` items, with rows of `row` where the range, which is not empty, is tall enough. */
static Extent tile(const Limits* limits, const Extent* global, size_t row, size_t room) {
  const size_t* const lengths = global->sizes;
  const size_t* const widest = limits->widest_group;
  Extent group = {global->dimensions, {1, 1, 1}};
  room = least(room, limits->largest_group);
  row = least(least(row, room), widest[0]);
  /* Short rows lie end to end in memory. */
  const int takes_whole_rows = lengths[0] <= least(least(2 * row, room), widest[0]);
  group.sizes[0] = takes_whole_rows ? lengths[0] : fitting_size(lengths[0], row);
  const size_t rows = least(room / group.sizes[0], widest[1]);
  group.sizes[1] = padding_to(rows, lengths[1]) <= lengths[1] / 4 ? rows : fitting_size(lengths[1], rows);
  group.sizes[2] =
      fitting_size(lengths[2], least(least(room / group.sizes[0] / group.sizes[1], small_group), widest[2]));
  if (!takes_whole_rows) {
    group.sizes[0] = fitting_size(lengths[0], least(room / group.sizes[1] / group.sizes[2], widest[0]));
  }
  return group;
}

/* The group that Range::rounded_up takes when neither it nor the kernel names one. */
static Extent usual_group(const Limits* limits, const Extent* global) {
  Extent group = {global->dimensions, {1, 1, 1}};
  size_t room = least(good_group, limits->largest_group);
  for (cl_uint dimension = 0; dimension < global->dimensions; ++dimension) {
    const size_t widest = dimension + 1 < global->dimensions ? (size_t)good_row : room;
    const size_t most = least(least(room, widest), limits->widest_group[dimension]);
    while (group.sizes[dimension] < global->sizes[dimension] && group.sizes[dimension] * 2 <= most) {
      group.sizes[dimension] *= 2;
    }
    room /= group.sizes[dimension];
  }
  return group;
}

/* The largest group of at most `room` items that divides the range, with `row` in each dimension that is not
   its last. */
static Extent dividing_group(const Limits* limits, const Extent* global, size_t row, size_t room) {
  Extent group = {global->dimensions, {1, 1, 1}};
  room = least(room, limits->largest_group);
  for (cl_uint dimension = 0; dimension < global->dimensions; ++dimension) {
    const int is_last = dimension == 2 || global->sizes[2] * (dimension == 0 ? global->sizes[1] : 1) == 1;
    size_t size = least(is_last ? room : least(room, row), limits->widest_group[dimension]);
    while (size > 1 && global->sizes[dimension] % size != 0) {
      --size;
    }
    group.sizes[dimension] = size > 1 ? size : 1;
    room /= group.sizes[dimension];
  }
  return group;
}

/* A guard that its compiler leaves in a CPU's loop masks every load and store, so padding comes last there.
 */
static Extent group_on_cpu(const Limits* limits, const Extent* global, int walks_columns, size_t room) {
  const Extent none = {0, {0, 0, 0}};
  const double items = items_in(global);
  const Extent dividing = dividing_group(limits, global, room, room);
  if (items <= (double)most_unrounded_on_cpu ||
      (dividing.sizes[0] >= least(good_row, global->sizes[0]) && items_in(&dividing) >= (double)good_row)) {
    return none;
  }
  if (walks_columns) {
    return tile(limits, global, column_row, room);
  }
  size_t longest = room < good_group ? 0 : least(limits->largest_group, limits->widest_group[0]);
  while ((double)(longest * groups_for_each_core) * limits->compute_units > items) {
    longest /= 2;
  }
  for (size_t length = room + 1; length <= longest; ++length) {
    if (global->sizes[0] % length == 0) {
      const Extent row = {global->dimensions, {length, 1, 1}};
      return row;
    }
  }
  return tile(limits, global, room, room);
}

/* The group for a range that may be padded, or none if the driver's choice is as good. */
static Extent padded_group(const Limits* limits, const Extent* global, int walks_columns, size_t room) {
  const Extent none = {0, {0, 0, 0}};
  const double items = items_in(global);
  if (limits->is_cpu) {
    return group_on_cpu(limits, global, walks_columns, room);
  }
  if (items <= (double)good_group ||
      (items == (double)global->sizes[0] && global->sizes[0] % good_group == 0)) {
    return none;
  }
  const int fills_device = items >= (double)good_group * limits->compute_units;
  return tile(limits, global, walks_columns ? column_row : good_row,
              fills_device ? room : least(room, small_group));
}
