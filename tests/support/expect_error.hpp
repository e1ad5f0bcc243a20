#pragma once

#include <gtest/gtest.h>

#include <initializer_list>
#include <string>

#include "openclkit/error.hpp"

// The action must throw an openclkit::Error with this status, whose message holds every part.
template <typename Action>
void expect_error(cl_int status, std::initializer_list<std::string> parts, Action action) {
  try {
    action();
    ADD_FAILURE() << "nothing was thrown; expected " << openclkit_status_name(status);
  } catch (const openclkit::Error& error) {
    const std::string message = error.what();
    EXPECT_EQ(error.status(), status) << message;
    for (const std::string& part : parts) {
      EXPECT_NE(message.find(part), std::string::npos) << "no \"" << part << "\" in: " << message;
    }
  }
}
