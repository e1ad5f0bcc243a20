"""Seeded random kernels, which -DCHANGED changes, and a program that launches them rightly and wrongly.

Each kernel adds up every number that it is given, with a weight that depends on the number's name. So bytes
that are read as another type, from another place or from padding give another sum.
"""

import copy
import random
import zlib
from dataclasses import dataclass

SCALARS = "char uchar short ushort int uint long ulong float double".split()
ERROR = "error"

MAIN = """
#include <cstdio>
#include <cstring>

#include "random.cl.hpp"

template <typename T>
T junk() {
  T value;
  std::memset(static_cast<void*>(&value), 0x41, sizeof value);
  return value;
}

int main() {
  const openclkit::Context context;
  const kernels::random::Program plain{context};
  const kernels::random::Program changed{context, "-DCHANGED"};
  openclkit::Buffer<cl_long> out{context, 1};
  const auto second_in_buffer = [&](auto value) {
    using T = decltype(value);
    const T values[] = {junk<T>(), value};
    return cl::Buffer{context.context(), CL_MEM_COPY_HOST_PTR, sizeof values, const_cast<T*>(values)};
  };
#define BUFFER(value) openclkit::Buffer<decltype(value)>{context, second_in_buffer(value)}
#define REPORT(...)                                                  \\
  try {                                                              \\
    out.fill(0);                                                     \\
    __VA_ARGS__;                                                     \\
    std::printf("%lld\\n", static_cast<long long>(out.read()[0]));    \\
  } catch (const openclkit::Error& error) {                          \\
    std::printf("error %.*s\\n", static_cast<int>(std::strcspn(error.what(), "\\n")), error.what()); \\
  }
CALLS
}
"""


@dataclass
class Item:
    """A parameter or a member: a number, a vector, an enum or, if it has members, a struct."""

    name: str
    scalar: str = "int"
    lanes: int = 1
    typedef: str = ""
    members: list | None = None
    enumerator: int | None = None  # the value of the one that the host passes
    length: int = 0  # of a member that is an array
    space: str = ""  # of a parameter that is a pointer

    @property
    def is_number(self):
        return self.members is None and self.enumerator is None

    @property
    def builtin(self):
        return self.scalar + (str(self.lanes) if self.lanes > 1 else "")

    def with_members(self):
        return [self, *(item for member in self.members or [] for item in member.with_members())]

    def declaration(self):
        pointer, length = "*" if self.space else "", f"[{self.length}]" if self.length else ""
        return f"{self.space} {self.typedef or self.builtin}{pointer} {self.name}{length}"

    def definition(self):
        if self.members is not None:
            inner = "".join(member.definition() for member in self.members)
            listed = " ".join(member.declaration() + ";" for member in self.members)
            return f"{inner}typedef struct {{ {listed} }} {self.typedef};\n"
        if self.enumerator is not None:
            return f"typedef enum {{ {self.typedef}_on = {self.enumerator} }} {self.typedef};\n"
        return f"typedef {self.builtin} {self.typedef};\n" if self.typedef else ""

    def leaves(self):
        """(path on the device, path on the host, item) for each number that the kernel reads."""
        index = f"[{self.length - 1}]" if self.length else ""
        if self.members is not None:
            return [
                (f"{index}.{member.name}{device}", f"{index}.{member.name}{host}", leaf)
                for member in self.members
                for device, host, leaf in member.leaves()
            ]
        if self.lanes == 1:
            return [(index, index, self)]
        lane = 2 if self.lanes == 4 else self.lanes - 1  # by name, cl_float4 is cl_float3
        return [(f"{index}.s{lane:x}", f"{index}.z" if self.lanes == 3 else f"{index}.s[{lane}]", self)]

    def host_type(self, namespace):
        if not self.is_number:
            return f"{namespace}::random::{self.typedef}"
        return f"openclkit::Vector3<cl_{self.scalar}>" if self.lanes == 3 else f"cl_{self.builtin}"


def weight(parameter, path):
    return 1 + zlib.crc32((parameter.name + path).encode()) % 1000


def kernel_text(name, parameters):
    terms = []
    for parameter in parameters:
        for path, _, leaf in parameter.leaves():
            value = parameter.name + ("[1]" if parameter.space else "") + path
            value = f"({value} == {leaf.typedef}_on)" if leaf.enumerator is not None else value
            terms.append(f"{weight(parameter, path)} * (long){value}")
    listed = "".join(f", {parameter.declaration()}" for parameter in parameters)
    definitions = "".join(parameter.definition() for parameter in parameters)
    return f"{definitions}kernel void {name}(global long* out{listed}) {{ *out = {' + '.join(terms)}; }}\n"


@dataclass
class Argument:
    parameter: Item  # the one that it was made for
    text: str
    values: dict


@dataclass
class Launch:
    description: str
    right: int | None  # None if the kernel wants more than it was given
    may_fail: bool


def right_sum(parameters, arguments):
    if len(parameters) != len(arguments) or None in arguments:
        return None
    total = 0
    for parameter, argument in zip(parameters, arguments, strict=True):
        for path, _, _ in parameter.leaves():
            if path not in argument.values or bool(parameter.space) != bool(argument.parameter.space):
                return None
            total += weight(parameter, path) * argument.values[path]
    return total


class Changes:
    """Each method changes a kernel's parameters, which start with a number and a struct."""

    HARMLESS = ("nothing", "address_space")

    def __init__(self, maker, parameters):
        self.maker = maker
        self.random = maker.random
        self.parameters = parameters
        self.number, self.struct = parameters[:2]
        self.members = self.random.choice([i.members for i in self.struct.with_members() if i.members])

    def _retype(self, item):
        same_size = {"int": "float", "float": "int", "long": "double", "double": "long"}
        other_sign = item.scalar[1:] if item.scalar[0] == "u" else "u" + item.scalar
        item.scalar = same_size.get(item.scalar, other_sign)

    def _some_member(self):
        return self.random.choice([item for item in self.struct.with_members() if item.is_number])

    def nothing(self):
        pass

    def address_space(self):
        for parameter in self.parameters:
            parameter.space = parameter.space and "constant"

    def parameter_type(self):
        self._retype(self.number)

    def parameter_size(self):
        self.number.scalar = "short" if "short" not in self.number.scalar else "long"

    def parameter_width(self):
        self.number.lanes = 2 if self.number.lanes != 2 else 1

    def parameter_kind(self):
        self.number.space = "" if self.number.space else "global const"

    def parameter_added(self):
        self.parameters.append(self.maker.number())

    def parameters_swapped(self):
        self.parameters[0], self.parameters[-1] = self.parameters[-1], self.parameters[0]

    def member_type(self):
        self._retype(self._some_member())

    def member_width(self):
        member = self._some_member()
        member.lanes = {3: 4, 4: 3}.get(member.lanes, 4)

    def member_length(self):
        self._some_member().length += 2

    def member_in_padding(self):
        self.struct.members.insert(1, Item(self.maker.name("m"), "char"))

    def member_added(self):
        self.members.append(self.maker.number())

    def member_removed(self):
        del self.struct.members[0]

    def members_swapped(self):
        self.members[-2:] = reversed(self.members[-2:])

    def enumerator(self):
        self.struct.members[1].enumerator += 1


class Signatures:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.names = 0
        self.source = ""
        self.calls = ""
        self.launches = []
        for change in [name for name in vars(Changes) if name.islower() and name[0] != "_"]:
            self.add_kernel(change)

    def name(self, prefix):
        self.names += 1
        return f"{prefix}{self.names}"

    def number(self):
        lanes = self.random.choice([1, 1, 1, 1, 2, 3, 4, 8])
        typedef = self.name("T") if self.random.random() < 0.5 else ""
        return Item(self.name("m"), self.random.choice(SCALARS), lanes, typedef)

    def twin(self, item):
        return Item(self.name("m"), item.scalar, item.lanes, length=item.length, space=item.space)

    def struct(self, members):
        last = self.number()
        last.length = self.random.choice([0, 0, 3])
        return Item(self.name("m"), typedef=self.name("S"), members=[*members, last, self.twin(last)])

    def parameters(self):
        """Twins are of one type, so that swapping them changes no layout. The char leaves padding."""
        members = [Item(self.name("m"), "char"), Item(self.name("m"), typedef=self.name("E"), enumerator=3)]
        nested = [self.struct([])] if self.random.random() < 0.5 else []
        parameters = [self.number(), self.struct(members + nested)]
        for parameter in parameters:
            parameter.space = self.random.choice(["", "global const"])
        return [*parameters, self.twin(parameters[0])]

    def argument(self, parameter, namespace="kernels"):
        variable = self.name("a")
        self.calls += f"  auto {variable} = junk<{parameter.host_type(namespace)}>();\n"
        values = {}
        for path, host_path, leaf in parameter.leaves():
            if leaf.enumerator is not None:
                values[path], text = 1, f"{leaf.host_type(namespace)}_on"
            else:
                values[path] = text = self.random.randint(2, 60) * (1 if leaf.scalar[0] == "u" else -1)
            self.calls += f"  {variable}{host_path} = {text};\n"
        return Argument(parameter, f"BUFFER({variable})" if parameter.space else variable, values)

    def add_kernel(self, change):
        before = self.parameters()
        after = copy.deepcopy(before)
        getattr(Changes(self, after), change)()
        name = f"with_{change}"
        texts = {"plain": kernel_text(name, before), "changed": kernel_text(name, after)}
        self.source += f"#ifdef CHANGED\n{texts['changed']}#else\n{texts['plain']}#endif\n"

        def launch(program, is_typed, arguments, may_fail):
            parameters = before if program == "plain" else after
            listed = ", ".join(argument.text for argument in arguments)
            call = f"{program}.{name}(" if is_typed else f'openclkit::launch({program}, "{name}", '
            self.calls += f"  REPORT({call}{{1}}, out, {listed}))\n"
            if is_typed:
                by_name = {argument.parameter.name: argument for argument in arguments}
                arguments = [by_name.get(parameter.name) for parameter in parameters]
            description = f"{call}{listed}) on\n{texts[program]}"
            self.launches.append(Launch(description, right_sum(parameters, arguments), may_fail))

        old = [self.argument(parameter) for parameter in before]
        new = [self.argument(parameter, "other") for parameter in after]
        stranger = self.number()
        stranger.space = before[0].space
        for is_typed in (True, False):
            launch("plain", is_typed, old, may_fail=False)
            launch("changed", is_typed, old, may_fail=change not in Changes.HARMLESS)
        launch("plain", False, [self.argument(stranger), *old[1:]], may_fail=True)
        launch("plain", False, new, may_fail=True)
        launch("changed", False, new, may_fail=False)

    def files(self):
        return {"random.cl": self.source, "main.cpp": MAIN.replace("CALLS", self.calls)}
