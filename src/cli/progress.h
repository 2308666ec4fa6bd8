#include "cli/console/progress.h"
