#include "own.h"
void second(void *data, sd::LongType *shape, sd::LongType offset);
