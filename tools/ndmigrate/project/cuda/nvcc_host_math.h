// nvcc gives host code min() and max(), which Clang declares for the device alone.
#ifndef NDMIGRATE_NVCC_HOST_MATH_H
#define NDMIGRATE_NVCC_HOST_MATH_H
#pragma clang system_header

// Narrow is the type that a mixed call converts to Wide.
#define NDMIGRATE_OVERLOADS(Name, Narrow, Wide)                                                    \
  Narrow Name(Narrow, Narrow);                                                                     \
  Wide Name(Narrow, Wide);                                                                         \
  Wide Name(Wide, Narrow);                                                                         \
  Wide Name(Wide, Wide);
#define NDMIGRATE_FOR_EACH_TYPE(Name)                                                              \
  NDMIGRATE_OVERLOADS(Name, int, unsigned)                                                         \
  NDMIGRATE_OVERLOADS(Name, long, unsigned long)                                                   \
  NDMIGRATE_OVERLOADS(Name, long long, unsigned long long)                                         \
  NDMIGRATE_OVERLOADS(Name, float, double)

NDMIGRATE_FOR_EACH_TYPE(min)
NDMIGRATE_FOR_EACH_TYPE(max)

#undef NDMIGRATE_FOR_EACH_TYPE
#undef NDMIGRATE_OVERLOADS

#endif
