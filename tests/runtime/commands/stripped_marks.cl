#include "marks.cl"  // { with comments gone, each body lies elsewhere
