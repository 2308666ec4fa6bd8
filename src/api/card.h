/* A picture as a card of a gallery. */
#ifndef API_CARD_H
#define API_CARD_H

#include "api/picture.h"

/* `chosen` are the settings of the sheet. */
bool add_card(encoder *gallery, const settings *chosen, const mondrian_picture *picture,
              mondrian_error *error);

#endif
