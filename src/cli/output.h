#include "cli/files/output.h"
