#include "cli/console/interrupts.h"
