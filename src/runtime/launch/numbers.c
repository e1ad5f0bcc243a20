/* Converts a number that the host gave to a parameter's scalar type. */

typedef openclkit_detail_argument Argument;

typedef union Scalar {
  cl_uchar bits8;
  cl_ushort bits16;
  cl_uint bits32;
  cl_ulong bits64;
  float as_float;
  double as_double;
} Scalar;

static int is_number(const Argument* argument) {
  return argument->form <= OPENCLKIT_DETAIL_AS_DOUBLE;
}

static int is_floating(const Argument* number) {
  return number->form == OPENCLKIT_DETAIL_AS_FLOAT || number->form == OPENCLKIT_DETAIL_AS_DOUBLE;
}

static double to_double(const Argument* number) {
  switch (number->form) {
    case OPENCLKIT_DETAIL_AS_SIGNED:
      return (double)number->value.as_signed;
    case OPENCLKIT_DETAIL_AS_UNSIGNED:
      return (double)number->value.as_unsigned;
    case OPENCLKIT_DETAIL_AS_FLOAT:
      return (double)number->value.as_float;
    default:
      return number->value.as_double;
  }
}

/* Not through a double, which would round an integer twice and may change a NaN's bits. */
static float to_float(const Argument* number) {
  switch (number->form) {
    case OPENCLKIT_DETAIL_AS_SIGNED:
      return (float)number->value.as_signed;
    case OPENCLKIT_DETAIL_AS_UNSIGNED:
      return (float)number->value.as_unsigned;
    case OPENCLKIT_DETAIL_AS_FLOAT:
      return number->value.as_float;
    default:
      return (float)number->value.as_double;
  }
}

/* To the nearest, and to even from a tie. Not every SDK has CL/cl_half.h. */
static cl_ushort to_half(double number) {
  cl_ulong bits = 0;
  memcpy(&bits, &number, sizeof bits);
  const cl_ulong unit = (cl_ulong)1 << 52;
  const cl_ulong sign = bits >> 48 & 0x8000;
  const int exponent = (int)(bits >> 52 & 0x7FF) - 1023;
  if (exponent > 15) {
    return (cl_ushort)(sign | (exponent == 1024 && bits % unit != 0 ? 0x7E00 : 0x7C00));
  }
  if (exponent < -25) {
    return (cl_ushort)sign;
  }
  const int dropped = 42 + (exponent < -14 ? -14 - exponent : 0);
  const cl_ulong digits = unit + bits % unit;
  const cl_ulong rounded = (digits + ((cl_ulong)1 << (dropped - 1)) - 1 + (digits >> dropped & 1)) >> dropped;
  /* The leading digit, and a carry from rounding, add to the exponent. */
  return (cl_ushort)(sign | (((cl_ulong)(exponent < -14 ? 0 : exponent + 14) << 10) + rounded));
}

/* Returns whether the integer `scalar` holds it exactly. */
static int to_integer(const Argument* number, int scalar, cl_ulong* bits) {
  const int is_unsigned = scalar % 2;
  const cl_ulong most = CL_ULONG_MAX >> (64 - 8 * (int)scalars[scalar].size + !is_unsigned);
  int is_negative = number->form == OPENCLKIT_DETAIL_AS_SIGNED && number->value.as_signed < 0;
  *bits = number->value.as_unsigned;
  if (is_floating(number)) {
    const double value = to_double(number);
    const double exact_below = 9007199254740992.0;
    if (!(value > -exact_below && value < exact_below) || (double)(cl_long)value != value) {
      return 0;
    }
    is_negative = value < 0;
    *bits = (cl_ulong)(cl_long)value;
  }
  return is_negative ? !is_unsigned && ~*bits <= most : *bits <= most;
}

/* Returns whether it fits. */
static int convert_number(const Argument* number, int scalar, Scalar* converted) {
  cl_ulong bits = 0;
  if (scalar == OPENCLKIT_DETAIL_FLOAT) {
    converted->as_float = to_float(number);
  } else if (scalar == OPENCLKIT_DETAIL_DOUBLE) {
    converted->as_double = to_double(number);
  } else if (scalar == OPENCLKIT_DETAIL_HALF) {
    converted->bits16 = to_half(to_double(number));
  } else if (!to_integer(number, scalar, &bits)) {
    return 0;
  } else if (scalars[scalar].size == 4) {
    converted->bits32 = (cl_uint)bits;
  } else if (scalars[scalar].size == 8) {
    converted->bits64 = bits;
  } else if (scalars[scalar].size == 2) {
    converted->bits16 = (cl_ushort)bits;
  } else {
    converted->bits8 = (cl_uchar)bits;
  }
  return 1;
}

static void put_number(Text* text, const Argument* number) {
  if (is_floating(number)) {
    putf(text, "%.17g", to_double(number));
  } else if (number->form == OPENCLKIT_DETAIL_AS_SIGNED) {
    putf(text, "%lld", (long long)number->value.as_signed);
  } else {
    putf(text, "%llu", (unsigned long long)number->value.as_unsigned);
  }
}
