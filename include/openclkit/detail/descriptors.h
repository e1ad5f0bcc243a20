/* What generated code, in C or C++, tells the runtime about its program. C99; needs no OpenCL header. */
#ifndef OPENCLKIT_DETAIL_DESCRIPTORS_H
#define OPENCLKIT_DETAIL_DESCRIPTORS_H

#include <stddef.h>

#include "openclkit/detail/traits.h"
#include "openclkit/detail/types.h"

/* A typedef, struct, enum or host constant. Drivers report only a name, so their compiler checks the rest. A
   large type has several entries of one name. No pointer is null but `uses`. */
typedef struct openclkit_detail_named_type {
  const char* name;
  int is_constant;
  int type;              /* of a typedef that stands for a built-in type, else 0 */
  const char* layout;    /* of a struct: a hash of its members, which tells it from a namesake */
  const char* condition; /* OpenCL C that is true only if it is as the host has it */
  const size_t* uses;    /* the entries of the types that it holds, at any depth */
  size_t use_count;
} openclkit_detail_named_type;

typedef enum openclkit_detail_passing {
  OPENCLKIT_DETAIL_BY_VALUE,
  OPENCLKIT_DETAIL_GLOBAL_POINTER,
  OPENCLKIT_DETAIL_CONSTANT_POINTER,
  OPENCLKIT_DETAIL_LOCAL_POINTER,
  OPENCLKIT_DETAIL_IMAGE_HANDLE,
  OPENCLKIT_DETAIL_SAMPLER_HANDLE
} openclkit_detail_passing;

/* A kernel's parameter. Its types are those of the value, or of what it points to. */
typedef struct openclkit_detail_parameter {
  const char* name;
  openclkit_detail_passing passing;
  int is_const;
  const char* spelling; /* as the kernel has it: "real", "struct Body" */
  const char* meaning;  /* what that stands for in the end, with no tag: "float", "Body" */
  int type;             /* the number of that if it is built in or void, else 0 */
  int number;           /* that of the scalar in which it is passed, if it is a number or an enum by value */
  size_t size;          /* of the type, or 0 if the host does not know it */
} openclkit_detail_parameter;

typedef struct openclkit_detail_launcher {
  const char* name;
  const openclkit_detail_parameter* parameters;
  size_t parameter_count;
  int is_from_module; /* they were read from a ready SPIR-V file, whose integers have no sign */
} openclkit_detail_launcher;

/* One option for a driver. Its pieces need not end in a NUL, and keep their quotes. */
typedef struct openclkit_detail_option {
  const char* text; /* all of it: "-D TILE=4", "-cl-mad-enable" */
  size_t length;
  char letter;       /* 'D', 'U' or 'I'; 0 for any other option */
  const char* value; /* what follows that letter: "TILE=4"; all of any other option */
  size_t value_length;
  size_t name_length; /* of the macro's name, with which the value of a -D or a -U starts */
} openclkit_detail_option;

/* A macro that was fixed at build time. */
typedef struct openclkit_detail_macro {
  const char* name;
  const char* parameters; /* "(x)", or "" */
  const char* value;      /* null if a variant leaves it undefined */
  int is_variant;         /* the embedded text lacks it; else it is of DEFINITIONS */
} openclkit_detail_macro;

/* One variant of a program, as it was read at build time. It outlives the programs made from it. */
typedef struct openclkit_detail_signatures {
  const char* file_name;
  const openclkit_detail_option* options;
  size_t option_count;
  const openclkit_detail_macro* macros;
  size_t macro_count;
  const openclkit_detail_launcher* launchers;
  size_t launcher_count;
  const openclkit_detail_named_type* types;
  size_t type_count;
  const char* switch_lines;  /* OpenCL C that follows the macros, in the embedded text too */
  const char* before_checks; /* OpenCL C that precedes the types' conditions */
} openclkit_detail_signatures;

/* The embedded forms. Each is absent if its size is 0. */
typedef struct openclkit_detail_embedded {
  const char* text;
  size_t text_size;
  const char* spirv;
  size_t spirv_size;
  const openclkit_detail_traits* traits; /* or null */
} openclkit_detail_embedded;

enum { OPENCLKIT_DETAIL_TEXT_VALUE = -1, OPENCLKIT_DETAIL_BOOL_VALUE = -2 };

/* A macro of RUNTIME_DEFINITIONS. */
typedef struct openclkit_detail_definition {
  const char* name;
  int type;          /* a scalar's number, or one of the two above */
  const void* value; /* one of that type, with a bool in one byte; or the text */
  int converted_to;  /* the variant's type that a number of 64 bits is to have, or 0 */
} openclkit_detail_definition;

#endif
