/* A launch by name: holds each argument's type against what the kernel takes on the device. */

typedef openclkit_detail_host_type HostType;

static cl_int find_named_kernel(Call* call, const openclkit_detail_launch* launch) {
  const cl_int status = find_kernel(call->build, launch->name, launch->name_length, &call->kernel);
  if (status != CL_SUCCESS || launch->argument_count == call->kernel->on_device.parameter_count) {
    return status;
  }
  Text cause = no_text;
  putf(&cause, "it takes %u arguments, and %zu were given", (unsigned)call->kernel->on_device.parameter_count,
       launch->argument_count);
  return refuse_call(call, CL_INVALID_KERNEL_ARGS, &cause);
}

/* 0 if it cannot be known. A launcher's word is taken only if no macro can have changed the kernel. */
static int type_on_device(const Call* call) {
  Parameter* const parameter = parameter_in_hand(call);
  if (parameter->is_assumed && call->build->program->has_runtime_macros) {
    return 0;
  }
  resolve(call->build, call->kernel, parameter);
  return parameter->type;
}

/* SPIR-V's integers have no sign. */
static int takes_either_sign(const Call* call) {
  const Parameter* const parameter = parameter_in_hand(call);
  return parameter->type == OPENCLKIT_DETAIL_ENUM || (call->build->is_from_spirv && !parameter->is_assumed);
}

static unsigned kind_of_argument(const Argument* argument) {
  switch (argument->form) {
    case OPENCLKIT_DETAIL_AS_BUFFER:
    case OPENCLKIT_DETAIL_AS_SVM:
      return OPENCLKIT_DETAIL_BUFFER;
    case OPENCLKIT_DETAIL_AS_LOCAL:
      return OPENCLKIT_DETAIL_LOCAL;
    default:
      return OPENCLKIT_DETAIL_VALUE;
  }
}

static const char* words_for_argument(const Argument* argument) {
  switch (argument->form) {
    case OPENCLKIT_DETAIL_AS_BUFFER:
      return "a Buffer";
    case OPENCLKIT_DETAIL_AS_SVM:
      return "shared virtual memory";
    case OPENCLKIT_DETAIL_AS_LOCAL:
      return argument->type->size != 0 ? "a Local" : "local memory";
    case OPENCLKIT_DETAIL_AS_SAMPLER:
      return "a sampler";
    default:
      return is_number(argument) ? "a number" : "a value";
  }
}

static void put_host_type(Text* text, const HostType* given) {
  if (given->type != 0) {
    put(text, " of type ");
    put_builtin(text, given->type);
  } else if (given->name != NULL) {
    putf(text, " of type %s", given->name);
  } else if (given->size != 0) {
    putf(text, " of a type of %zu bytes", given->size);
  }
  if (given->part != 0) {
    put(text, " that is made of ");
    put_builtin(text, given->part);
  }
}

static cl_int refuse_type(const Call* call, const Argument* argument) {
  const Parameter* const parameter = parameter_in_hand(call);
  Text* const problem = call->problem;
  refuse_argument(call, CL_INVALID_ARG_VALUE, "it was given ");
  put(problem, words_for_argument(argument));
  if ((parameter->kinds & kind_of_argument(argument)) == 0) {
    return CL_INVALID_ARG_VALUE;
  }
  if (argument->type != NULL && !is_number(argument)) {
    put_host_type(problem, argument->type);
  }
  if (is_behind_typedef(parameter)) {
    putf(problem, ", and %s is ", chars(&parameter->type_name));
    put_builtin(problem, parameter->type);
  } else if (!is_builtin(parameter->type) && parameter->size != 0) {
    putf(problem, ", and %s is %s of %zu bytes", chars(&parameter->type_name),
         parameter->type == OPENCLKIT_DETAIL_RECORD ? "a struct or a union" : "a type", parameter->size);
  }
  if (argument->form == OPENCLKIT_DETAIL_AS_BUFFER) {
    put(problem, ". To pass its bytes unchecked, give its buffer()");
  }
  return CL_INVALID_ARG_VALUE;
}

static cl_int set_named_number(const Call* call, const Argument* number) {
  const Parameter* const parameter = parameter_in_hand(call);
  const int is_value = (parameter->kinds & OPENCLKIT_DETAIL_VALUE) != 0 && !is_sampler(parameter);
  const int type = is_value ? type_on_device(call) : (int)OPENCLKIT_DETAIL_OTHER_TYPE;
  int scalar = 0;
  if (type == 0) {
    return refuse_argument(
        call, CL_KERNEL_ARG_INFO_NOT_AVAILABLE,
        "the driver does not report this parameter's type, so a number cannot be converted to it. "
        "Call the kernel's launcher, or pass a number of the very type as openclkit::as_is(number)");
  }
  if (type == OPENCLKIT_DETAIL_ENUM) {
    scalar = parameter->size == sizeof(cl_long) ? OPENCLKIT_DETAIL_LONG : OPENCLKIT_DETAIL_INT;
  } else if (is_builtin(type) && lanes_of(type) == 1) {
    scalar = scalar_of(type);
  } else {
    return refuse_type(call, number);
  }
  /* Generic code holds a typedef of half as a cl_half, which has its bits already. */
  if (scalar == OPENCLKIT_DETAIL_HALF && number->type->type == OPENCLKIT_DETAIL_TYPE(USHORT, 1) &&
      is_behind_typedef(parameter)) {
    scalar = OPENCLKIT_DETAIL_USHORT;
  }
  if (is_integer(scalar) && is_floating(number)) {
    return refuse_argument(
        call, CL_INVALID_ARG_VALUE,
        "it was given a floating-point number for an integer: check the order of the arguments, or "
        "write static_cast<int>(number)");
  }
  if (is_integer(scalar) && takes_either_sign(call)) {
    scalar = scalar / 2 * 2 + (to_double(number) >= 0);
  }
  return set_number(call, number, scalar);
}

/* cl_half is cl_ushort, so the host cannot tell the two apart. */
static int stored_scalar(int type, int either_sign) {
  const int scalar = type == OPENCLKIT_DETAIL_ENUM ? (int)OPENCLKIT_DETAIL_INT : scalar_of(type);
  const int stored = scalar == OPENCLKIT_DETAIL_HALF ? (int)OPENCLKIT_DETAIL_USHORT : scalar;
  return either_sign && is_integer(stored) ? stored / 2 * 2 : stored;
}

/* Where the two types differ, the bytes must mean the same: std::complex<float> for float, or floats for a
   vector whose width is tuned. Only the size is known of a class of the user's. */
static int fits(const Call* call, const Argument* argument) {
  const HostType* const given = argument->type;
  const Parameter* const parameter = parameter_in_hand(call);
  const int is_as_large = given->size == parameter->size;
  const int divides =
      is_as_large || (kind_of_argument(argument) != OPENCLKIT_DETAIL_VALUE && parameter->size != 0 &&
                      (parameter->size % given->size == 0 || given->size % parameter->size == 0));
  if (parameter->type == OPENCLKIT_DETAIL_OTHER_TYPE) { /* an array or an atomic type */
    return divides;
  }
  if (parameter->type == OPENCLKIT_DETAIL_RECORD) {
    return given->type == 0 && is_as_large;
  }
  if (given->type == 0) {
    const int stored = stored_scalar(parameter->type, 1);
    return divides && given->name == NULL &&
           (given->part == 0 || stored == OPENCLKIT_DETAIL_CHAR || stored == scalar_of(given->part));
  }
  const int either_sign = takes_either_sign(call);
  /* A tuned width of three would read packed scalars as if they were padded. */
  const int is_any_width = call->build->program->is_tuned &&
                           (parameter->type == OPENCLKIT_DETAIL_ENUM || lanes_of(parameter->type) != 3);
  return (is_any_width ? divides : is_as_large) &&
         stored_scalar(given->type, either_sign) == stored_scalar(parameter->type, either_sign);
}

static int has_changed(const Call* call) {
  Parameter* const parameter = parameter_in_hand(call);
  if (!parameter->has_changed) {
    parameter->has_changed = verify_type(call, chars(&parameter->spelling)) != CL_SUCCESS;
    free_text(call->problem);
  }
  return parameter->has_changed;
}

/* A struct that is still as its launchers have it takes no other generated one, and one that has changed can
   be checked only by its size. */
static cl_int match_type(const Call* call, const Argument* argument) {
  const HostType* const given = argument->type;
  const Parameter* const parameter = parameter_in_hand(call);
  if ((parameter->kinds & kind_of_argument(argument)) == 0 || is_sampler(parameter)) {
    return refuse_type(call, argument);
  }
  if (given->size == 0 || (given->type != 0 && given->type == parameter->type)) {
    return CL_SUCCESS;
  }
  const NamedType* const known =
      find_named_type(call->build->program->signatures, chars(&parameter->spelling));
  if (known != NULL && *known->layout != '\0' && given->name != NULL) {
    if (strcmp(given->layout, known->layout) == 0) {
      return verify_type(call, known->name);
    }
    if (!has_changed(call)) {
      refuse_argument(call, CL_INVALID_ARG_VALUE, "it was given ");
      putf(call->problem, "%s of type %s, whose members are not this kernel's", words_for_argument(argument),
           given->name);
      return CL_INVALID_ARG_VALUE;
    }
  }
  const int type = type_on_device(call);
  if (type == 0 && given->type == 0 && is_unchecked_binary(call->build->program)) {
    return cannot_check(call, chars(&parameter->declaration));
  }
  return type == 0 || type == OPENCLKIT_DETAIL_VOID || fits(call, argument) ? CL_SUCCESS
                                                                            : refuse_type(call, argument);
}

static cl_int match_sampler(const Call* call, const Argument* sampler) {
  const int type = (parameter_in_hand(call)->kinds & OPENCLKIT_DETAIL_VALUE) != 0
                       ? type_on_device(call)
                       : (int)OPENCLKIT_DETAIL_VOID;
  return type == 0 || type == OPENCLKIT_DETAIL_OTHER_TYPE ? CL_SUCCESS : refuse_type(call, sampler);
}

/* A cl_mem is checked when it is set. */
static cl_int set_named(Call* call, const Argument* argument) {
  cl_int status = CL_SUCCESS;
  if (is_number(argument)) {
    return set_named_number(call, argument);
  }
  if (argument->form == OPENCLKIT_DETAIL_AS_SAMPLER) {
    status = match_sampler(call, argument);
  } else if (argument->type != NULL && argument->form != OPENCLKIT_DETAIL_AS_MEMORY) {
    status = match_type(call, argument);
  }
  return status == CL_SUCCESS ? set_argument(call, argument) : status;
}
