#include "types.h"
void own(void *data, sd::LongType *shape, sd::LongType offset);
