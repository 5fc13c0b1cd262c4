/* The game's own methods that a script stands for. Each starts at a `call` command. */
#pragma once

#include "document/lm-document.h"

typedef struct {
    const char *name;
    LmPlace place;   /* where the method is registered; the command's own place if that file was not read */
    LmScript script; /* the commands from its `call` to the next */
} LmCall;

/* The LmCall items of `script`, which may be NULL. */
GArray *lm_script_list_calls(const LmDocument *document, const LmScript *script);
