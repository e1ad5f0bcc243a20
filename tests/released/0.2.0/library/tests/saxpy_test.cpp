#include <exception>
#include <iostream>
#include <older-library/saxpy.hpp>
#include <vector>

int main() try {
  const older_library::Saxpy saxpy;
  std::vector<float> y{10, 20, 30};
  saxpy(2.0f, {1, 2, 3}, y);
  const bool correct = y == std::vector<float>{12, 24, 36};
  std::cout << "saxpy on " << saxpy.device_name() << (correct ? ": ok\n" : ": wrong\n");
  return correct ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
