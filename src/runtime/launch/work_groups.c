/* With no local size, a driver takes a divisor of the global size, which may be 1. This chooses the groups
 * instead: a body of whole ones and, where none fits, one edge. */

typedef struct Plan {
  Extent global;
  Extent group;      /* not given: the driver chooses */
  cl_uint cut;       /* the dimension in which `group` may not divide `global` */
  size_t edge;       /* the items left over there */
  size_t edge_group; /* and their local size there */
} Plan;

enum {
  good_group = 256,
  least_good_group = 32,
  /* One more launch takes about as long as each compute unit needs for this many light work-items. */
  items_per_launch = 4096
};

static size_t full_group(const Limits* limits) {
  return least(good_group, limits->largest_group);
}

/* In work-items. Lanes are taken whether used or not, and a GPU starts groups no faster than it runs light
   ones that are about two thirds full. */
static double group_cost(const Limits* limits, size_t items) {
  const size_t taken = (items + limits->lanes - 1) / limits->lanes * limits->lanes;
  const size_t least = full_group(limits) * 11 / 16;
  return (double)(taken > least ? taken : least);
}

/* The rows of a range: its work-items in the dimensions after the cut one. */
static double rows_of(const Plan* plan) {
  return (plan->cut < 1 ? (double)plan->global.sizes[1] : 1) *
         (plan->cut < 2 ? (double)plan->global.sizes[2] : 1);
}

/* These two settle the dimension `plan->cut`. A group has `inner` items in those before it, and at most
   `room` in this one. */

static void cut_for_gpu(const Limits* limits, size_t inner, size_t room, Plan* plan) {
  const size_t length = plan->global.sizes[plan->cut];
  const double launch = (double)items_per_launch * limits->compute_units / rows_of(plan);
  double lowest = 0;
  for (size_t size = room; size > 0; --size) {
    const size_t groups = length / size;
    const size_t edge = length % size;
    const double cost = (double)groups * group_cost(limits, inner * size) +
                        (edge != 0 ? launch + group_cost(limits, inner * edge) : 0);
    if (size == room || cost < lowest) {
      lowest = cost;
      plan->group.sizes[plan->cut] = size;
      plan->edge = plan->edge_group = edge;
    }
  }
}

/* PoCL compiles the kernel again for each local size, so this brings in as few of its own as it can. */
static void cut_for_cpu(const Limits* limits, size_t inner, size_t room, Plan* plan) {
  const size_t length = plan->global.sizes[plan->cut];
  const size_t widest = least(limits->largest_group / inner, limits->widest_group[plan->cut]);
  const size_t most = least(widest, length);
  for (size_t size = (least_good_group + inner - 1) / inner; size <= most; ++size) {
    if (length % size == 0) {
      plan->group.sizes[plan->cut] = size;
      plan->group.dimensions = size <= room ? 0 : plan->global.dimensions;
      return;
    }
  }
  plan->group.sizes[plan->cut] = room;
  plan->edge = length % room;
  plan->edge_group = (double)plan->edge * rows_of(plan) > (double)items_per_launch ? plan->edge : 1;
}

static int needs_plan(const Extent* global) {
  return items_in(global) > (double)items_per_launch && global->sizes[0] % good_group != 0;
}

/* Replaces the last plan, unless it is for the same range. The sizes of `global` past its dimensions are 1.
 */
static void plan_groups(const Limits* limits, const Extent* global, Plan* plan) {
  size_t inner = 1;
  size_t room = 1;
  if (plan->global.dimensions == global->dimensions &&
      memcmp(plan->global.sizes, global->sizes, sizeof global->sizes) == 0) {
    return;
  }
  plan->global = plan->group = *global;
  plan->edge = 0;
  /* A group takes all of each dimension that fits, and part of the next. */
  for (plan->cut = 0;; ++plan->cut) {
    const size_t length = global->sizes[plan->cut];
    room = least(full_group(limits) / inner, limits->widest_group[plan->cut]);
    if (length > room || plan->cut + 1 == global->dimensions) {
      room = least(room, length);
      break;
    }
    inner *= length;
  }
  for (cl_uint outer = plan->cut + 1; outer < global->dimensions; ++outer) {
    plan->group.sizes[outer] = 1;
  }
  if (limits->is_cpu) {
    cut_for_cpu(limits, inner, room, plan);
  } else {
    cut_for_gpu(limits, inner, room, plan);
  }
}

/* The group that a range is rounded up to when neither it nor the kernel names one. */
static Extent usual_group(const Limits* limits, const Extent* global) {
  Extent group = {global->dimensions, {1, 1, 1}};
  size_t room = full_group(limits);
  for (cl_uint dimension = 0; dimension < global->dimensions; ++dimension) {
    const size_t widest = dimension + 1 < global->dimensions ? 32 : room;
    const size_t most = least(least(room, widest), limits->widest_group[dimension]);
    while (group.sizes[dimension] < global->sizes[dimension] && group.sizes[dimension] * 2 <= most) {
      group.sizes[dimension] *= 2;
    }
    room /= group.sizes[dimension];
  }
  return group;
}

/* The largest group of at most `room` items that divides the range, with about as many in each dimension. */
static Extent dividing_group(const Limits* limits, const Extent* global, size_t room) {
  Extent group = {global->dimensions, {1, 1, 1}};
  room = least(room, limits->largest_group);
  for (cl_uint dimension = 0; dimension < global->dimensions; ++dimension) {
    const int is_last = dimension == 2 || global->sizes[2] * (dimension == 0 ? global->sizes[1] : 1) == 1;
    size_t size = least(is_last ? room : least(room, 8), limits->widest_group[dimension]);
    while (size > 1 && global->sizes[dimension] % size != 0) {
      --size;
    }
    group.sizes[dimension] = size > 1 ? size : 1;
    room /= group.sizes[dimension];
  }
  return group;
}
