#pragma once

// The whole C++ runtime.

#include "openclkit/detail/opencl.hpp"
// It comes first, since it checks the language and sets aside other headers' macros.
#include "openclkit/buffer.hpp"
#include "openclkit/context.hpp"
#include "openclkit/error.hpp"
#include "openclkit/event.hpp"
#include "openclkit/image.hpp"
#include "openclkit/kernel_types.hpp"
#include "openclkit/launch.hpp"
#include "openclkit/program.hpp"
#include "openclkit/range.hpp"
#include "openclkit/type_mapping.hpp"
