#include "template-name/saxpy.hpp"

#include <stdexcept>

#include "saxpy.cl.hpp"

namespace template_name {

struct Saxpy::State {
  openclkit::Context context;
  kernels_template_name::saxpy::Program program{context};
};

Saxpy::Saxpy() : state_{new State{openclkit::Context{}}} {}

Saxpy::Saxpy(cl_command_queue queue) : state_{new State{openclkit::Context{queue}}} {}

std::string Saxpy::device_name() const {
  return state_->context.device_name();
}

void Saxpy::operator()(float a, const std::vector<float>& x, std::vector<float>& y) const {
  if (x.size() != y.size()) {
    throw std::invalid_argument{"saxpy: x and y differ in size"};
  }
  const openclkit::Buffer<float> device_x{state_->context, x};
  openclkit::Buffer<float> device_y{state_->context, y};
  state_->program.saxpy({x.size()}, a, device_x, device_y);
  device_y.read_into(y.data(), y.size());
}

void Saxpy::operator()(float a, cl_mem x, cl_mem y, std::size_t count) const {
  const openclkit::Buffer<float> device_x{state_->context, x};
  openclkit::Buffer<float> device_y{state_->context, y};
  if (count > device_x.size() || count > device_y.size()) {
    throw std::invalid_argument{"saxpy: x or y holds fewer than count floats"};
  }
  state_->program.saxpy({count}, a, device_x, device_y);
}

}  // namespace template_name
