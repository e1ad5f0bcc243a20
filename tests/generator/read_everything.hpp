#pragma once

#include <string_view>

namespace openclkit::generator {

// Gives any bytes to each of the generator's readers. Bytes 1 split them into a source, two headers (b.h and
// c.h) and a definition. Throws std::logic_error if a result breaks a rule that holds for all inputs.
void read_everything(std::string_view bytes);

}  // namespace openclkit::generator
