#include "base/decimal.h"

#include <math.h>

bool read_decimal(const char **text, double *value)
{
    double digits = 0;
    double divisor = 1;
    bool after_point = false;
    bool any = false;
    const char *at = *text;
    for (; (*at >= '0' && *at <= '9') || (*at == '.' && !after_point); at++) {
        if (*at == '.') {
            after_point = true;
        } else if (divisor < 1e15) {
            digits = digits * 10 + (*at - '0');
            divisor *= after_point ? 10 : 1;
            any = true;
        }
    }
    if (any) {
        *text = at;
        *value = digits / divisor;
    }
    return any;
}

void append_decimal(buffer *out, double value)
{
    long long scaled = llround(value * 10000);
    long long fraction = scaled % 10000;
    buffer_printf(out, "%lld", scaled / 10000);
    if (fraction == 0)
        return;
    int places = 4;
    for (; fraction % 10 == 0; fraction /= 10)
        places--;
    buffer_printf(out, ".%0*lld", places, fraction);
}
