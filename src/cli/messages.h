#include "cli/console/messages.h"
