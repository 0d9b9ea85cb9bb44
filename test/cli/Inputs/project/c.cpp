#include "types.h"
void clean();
