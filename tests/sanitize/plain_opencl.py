"""OpenCL through ctypes, for hosts that know nothing of the kit and need no package."""

import array
import ctypes
import os
from ctypes import byref, c_char_p, c_int, c_size_t, c_ulong, c_void_p

# `oclgrind` preloads its library.
LIBRARY = ctypes.CDLL(None if "liboclgrind" in os.environ.get("LD_PRELOAD", "") else "libOpenCL.so.1")


def status_of(name, *arguments):
    return getattr(LIBRARY, name)(*(c_ulong(item) if isinstance(item, int) else item for item in arguments))


def call(name, *arguments):
    status = status_of(name, *arguments)
    assert status == 0, f"{name}: {status}"


def create(name, *arguments):
    getattr(LIBRARY, name).restype = c_void_p
    status = c_int()
    handle = c_void_p(status_of(name, *arguments, byref(status)))
    assert status.value == 0, f"{name}: {status.value}"
    return handle


def info(name, *subject):
    size = c_size_t()
    call(name, *subject, 0, None, byref(size))
    answer = ctypes.create_string_buffer(size.value)
    call(name, *subject, size.value, answer, None)
    return answer.raw


def handles(*items):
    return (c_void_p * len(items))(*items)


def sizes(items):
    return (c_size_t * len(items))(*items) if items else None


def _find_device():
    platforms, count, device = (c_void_p * 16)(), c_int(), c_void_p()
    call("clGetPlatformIDs", 16, platforms, byref(count))
    kind = 4 if os.environ.get("OPENCLKIT_DEVICE") == "gpu" else 0xFFFFFFFF
    for platform in platforms[: count.value]:
        if status_of("clGetDeviceIDs", c_void_p(platform), kind, 1, byref(device), None) == 0:
            return device
    raise AssertionError("no device")


DEVICE = _find_device()
CONTEXT = create("clCreateContext", None, 1, byref(DEVICE), None, None)
QUEUE = create("clCreateCommandQueue", CONTEXT, DEVICE, 0)


def program(text):
    return create("clCreateProgramWithSource", CONTEXT, 1, byref(c_char_p(text.encode())), None)


def build(text, options=""):
    made = program(text)
    if status_of("clBuildProgram", made, 0, None, options.encode(), None, None) != 0:
        raise AssertionError(info("clGetProgramBuildInfo", made, DEVICE, 0x1183).decode())
    return made


def buffer(code, values):
    data = array.array(code, values).tobytes()
    return create("clCreateBuffer", CONTEXT, 1 << 5, len(data), data)


def read(memory, code):
    data = ctypes.create_string_buffer(int.from_bytes(info("clGetMemObjectInfo", memory, 0x1102), "little"))
    call("clEnqueueReadBuffer", QUEUE, memory, 1, 0, len(data), data, 0, None, None)
    return array.array(code, data.raw).tolist()


def kernel(built, name, *arguments):
    """A plain int among the arguments is that many bytes of local memory."""
    made = create("clCreateKernel", built, name.encode())
    for index, value in enumerate(arguments):
        size, address = (value, None) if isinstance(value, int) else (ctypes.sizeof(value), byref(value))
        call("clSetKernelArg", made, index, size, address)
    return made


def launch(launched, items, local=None, offset=None, after=None):
    waits = (1, byref(after)) if after else (0, None)
    ranges = (sizes(offset), sizes(items), sizes(local))
    call("clEnqueueNDRangeKernel", QUEUE, launched, len(items), *ranges, *waits, None)
