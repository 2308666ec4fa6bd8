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
    char text[24];
    char *at = text + sizeof text;
    long long digits = llround(fabs(value) * 10000);
    bool negative = value < 0 && digits > 0;
    int places = 4;
    for (; places > 0 && digits % 10 == 0; digits /= 10)
        places--;
    for (int place = 0; place <= places || digits > 0; place++, digits /= 10) {
        if (place == places && places > 0)
            *--at = '.';
        *--at = (char)('0' + digits % 10);
    }
    if (negative)
        *--at = '-';
    buffer_append(out, at, (size_t)(text + sizeof text - at));
}
