/* Fills in format strings such as "{binding} did not fire: {reason}.", whose slots a translation may reorder.
 *
 * The result is a phrase: text in which names are marked, fit to fill a slot of another phrase, and made into
 * plain text or markup at the end. */
#pragma once

#include "trace/lm-sentence.h"

/* Each field fills the slot of its name. */
typedef struct {
    /* Names, shown in bold */
    const char *element, *other, *culprit, *target, *root, *container, *domain, *context;
    const char *handler, *binding, *rival, *action, *key, *event, *command, *fact;
    const char *mode, *value, *former;
    /* Words, and phrases that are already filled in */
    const char *word, *reason, *first, *second;
    /* Follows {event} in brackets, if it is given: a key or a direction. */
    const char *event_detail;
    /* If it is given, {handler} becomes "the KeyDown handler" in place of an automatic id. */
    const char *handler_event;
    /* `count` also fills {frames}, {events}, {elements}, {handlers}, {commands}, {bindings}, {nodes}, {keys}
     * and {actions}, as in "3 frames". */
    gint32 count, number, step, x, y;
} LmSlots;

#define LM_SLOTS(...) (&(const LmSlots){__VA_ARGS__})

/* The `handler_event` for this handler: its event if it has an automatic id, or else NULL. */
const char *lm_unnamed_handler_event(const LmWorld *world, LmIndex handler);

/* `format` is already translated. */
void lm_phrase_append(GString *phrase, const char *format, const LmSlots *slots);
char *lm_phrase(const char *format, const LmSlots *slots);
/* A clause with a capital and a full stop. */
char *lm_phrase_as_sentence(const char *clause);

/* Turns the part of `text` from `start` on, which is a phrase, into that form. */
void lm_phrase_finish(GString *text, gsize start, LmTextForm form);
char *lm_phrase_in_form(const char *phrase, LmTextForm form);
/* Whether the phrase shows exactly that name, alone or as the owner in OWNER.ACTION. */
bool lm_phrase_names(const char *phrase, const char *name);

/* "Menu", as the engine calls it; a translated word for no mode. */
const char *lm_mode_title(LmMode mode);
