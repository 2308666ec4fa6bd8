#include "cli/usage/invocation.h"
