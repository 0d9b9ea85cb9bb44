#include "own.h"
void first(void *data, sd::LongType *shape, sd::LongType offset);
