#include "paint/selector.h"
