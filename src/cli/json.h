#include "cli/stream/json.h"
