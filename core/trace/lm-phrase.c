#include "trace/lm-phrase.h"

#include <glib/gi18n-lib.h>

#define NAME_START "\x01"
#define NAME_END "\x02"
#define MARKS NAME_START NAME_END

typedef enum {
    SLOT_NAME,
    SLOT_EVENT,
    SLOT_PHRASE,
    SLOT_NUMBER,
} SlotKind;

typedef struct {
    const char *name;
    gsize length;
    gsize offset;
    SlotKind kind;
} Slot;

#define SLOT(field, kind)                                                                                    \
    {                                                                                                        \
#field, sizeof #field - 1, offsetof(LmSlots, field), kind                                            \
    }

static const Slot slot_table[] = {
    SLOT(element, SLOT_NAME),   SLOT(event, SLOT_EVENT),   SLOT(target, SLOT_NAME),
    SLOT(handler, SLOT_NAME),   SLOT(key, SLOT_NAME),      SLOT(other, SLOT_NAME),
    SLOT(culprit, SLOT_NAME),   SLOT(root, SLOT_NAME),     SLOT(binding, SLOT_NAME),
    SLOT(container, SLOT_NAME), SLOT(domain, SLOT_NAME),   SLOT(context, SLOT_NAME),
    SLOT(rival, SLOT_NAME),     SLOT(action, SLOT_NAME),   SLOT(command, SLOT_NAME),
    SLOT(fact, SLOT_NAME),      SLOT(mode, SLOT_NAME),     SLOT(value, SLOT_NAME),
    SLOT(former, SLOT_NAME),    SLOT(word, SLOT_PHRASE),   SLOT(reason, SLOT_PHRASE),
    SLOT(first, SLOT_PHRASE),   SLOT(second, SLOT_PHRASE), SLOT(count, SLOT_NUMBER),
    SLOT(number, SLOT_NUMBER),  SLOT(step, SLOT_NUMBER),   SLOT(x, SLOT_NUMBER),
    SLOT(y, SLOT_NUMBER),
};

static void append_name(GString *phrase, const char *name)
{
    g_string_append_c(phrase, NAME_START[0]);
    while (*name) {
        gsize run = strcspn(name, MARKS);
        g_string_append_len(phrase, name, (gssize)run);
        name += run;
        if (*name) {
            g_string_append(phrase, "\uFFFD");
            name++;
        }
    }
    g_string_append_c(phrase, NAME_END[0]);
}

const char *lm_unnamed_handler_event(const LmWorld *world, LmIndex handler)
{
    const LmHandlerDecl *decl = lm_handler(world, handler)->decl;

    return g_str_has_prefix(decl->id, "on@") ? lm_event_table[decl->event].name : NULL;
}

static void append_slot(GString *phrase, const Slot *slot, const LmSlots *slots)
{
    if (slot->offset == offsetof(LmSlots, handler) && slots->handler_event) {
        /* Translators: this stands for the name of a handler that has none. */
        lm_phrase_append(phrase, _("the {event} handler"), LM_SLOTS(.event = slots->handler_event));
        return;
    }
    if (slot->kind == SLOT_NUMBER) {
        gint32 number = G_STRUCT_MEMBER(gint32, slots, slot->offset);
        bool dropped_step = slot->offset == offsetof(LmSlots, step) && number == LM_NONE;

        g_string_append_printf(phrase, dropped_step ? "?" : "%d", number);
        return;
    }
    const char *text = G_STRUCT_MEMBER(const char *, slots, slot->offset);
    if (!text) {
        g_critical("nothing fills {%s} after \"%s\"", slot->name, phrase->str);
        return;
    }
    if (slot->kind == SLOT_PHRASE)
        g_string_append(phrase, text);
    else
        append_name(phrase, text);
    if (slot->kind == SLOT_EVENT && slots->event_detail)
        g_string_append_printf(phrase, " (%s)", slots->event_detail);
}

static const char *count_format(const char *slot, gint32 count)
{
    if (g_str_has_prefix(slot, "{frames}"))
        return g_dngettext(GETTEXT_PACKAGE, "{count} frame", "{count} frames", count);
    if (g_str_has_prefix(slot, "{events}"))
        return g_dngettext(GETTEXT_PACKAGE, "{count} event", "{count} events", count);
    if (g_str_has_prefix(slot, "{elements}"))
        return g_dngettext(GETTEXT_PACKAGE, "{count} element", "{count} elements", count);
    if (g_str_has_prefix(slot, "{handlers}"))
        return g_dngettext(GETTEXT_PACKAGE, "{count} handler", "{count} handlers", count);
    if (g_str_has_prefix(slot, "{commands}"))
        return g_dngettext(GETTEXT_PACKAGE, "{count} command", "{count} commands", count);
    if (g_str_has_prefix(slot, "{bindings}"))
        return g_dngettext(GETTEXT_PACKAGE, "{count} binding", "{count} bindings", count);
    if (g_str_has_prefix(slot, "{nodes}"))
        return g_dngettext(GETTEXT_PACKAGE, "{count} node", "{count} nodes", count);
    if (g_str_has_prefix(slot, "{keys}"))
        return g_dngettext(GETTEXT_PACKAGE, "{count} key", "{count} keys", count);
    if (g_str_has_prefix(slot, "{actions}"))
        return g_dngettext(GETTEXT_PACKAGE, "{count} action", "{count} actions", count);
    return NULL;
}

/* `open` is at a brace. Returns where the format goes on. */
static const char *append_braced(GString *phrase, const char *open, const LmSlots *slots)
{
    gsize length = strcspn(open + 1, "}");

    for (const Slot *slot = slot_table; open[length + 1] && slot < slot_table + G_N_ELEMENTS(slot_table);
         slot++) {
        if (slot->length == length && memcmp(slot->name, open + 1, length) == 0) {
            append_slot(phrase, slot, slots);
            return open + length + 2;
        }
    }
    const char *counted = count_format(open, slots->count);
    if (!counted) {
        g_string_append_c(phrase, '{');
        return open + 1;
    }
    lm_phrase_append(phrase, counted, slots);
    return open + length + 2;
}

void lm_phrase_append(GString *phrase, const char *format, const LmSlots *slots)
{
    for (const char *open = strchr(format, '{'); open; open = strchr(format, '{')) {
        g_string_append_len(phrase, format, open - format);
        format = append_braced(phrase, open, slots);
    }
    g_string_append(phrase, format);
}

char *lm_phrase(const char *format, const LmSlots *slots)
{
    GString *phrase = g_string_new(NULL);

    lm_phrase_append(phrase, format, slots);
    return g_string_free(phrase, FALSE);
}

char *lm_phrase_as_sentence(const char *clause)
{
    /* Translators: this makes a sentence of a clause. */
    char *sentence = lm_phrase(_("{reason}."), LM_SLOTS(.reason = clause));

    sentence[0] = g_ascii_toupper(sentence[0]);
    return sentence;
}

static void drop_marks(GString *text, gsize start)
{
    char *to = text->str + start;

    for (const char *from = to; *from; from++) {
        if (*from != NAME_START[0] && *from != NAME_END[0])
            *to++ = *from;
    }
    g_string_truncate(text, to - text->str);
}

static void make_markup(GString *text, gsize start)
{
    g_autofree char *phrase = g_strdup(text->str + start);

    g_string_truncate(text, start);
    for (const char *at = phrase; *at;) {
        gsize run = strcspn(at, MARKS);
        g_autofree char *escaped = g_markup_escape_text(at, (gssize)run);

        g_string_append(text, escaped);
        at += run;
        if (*at)
            g_string_append(text, *at++ == NAME_START[0] ? "<b>" : "</b>");
    }
}

void lm_phrase_finish(GString *text, gsize start, LmTextForm form)
{
    if (form == LM_MARKUP)
        make_markup(text, start);
    else
        drop_marks(text, start);
}

char *lm_phrase_in_form(const char *phrase, LmTextForm form)
{
    GString *text = g_string_new(phrase);

    lm_phrase_finish(text, 0, form);
    return g_string_free(text, FALSE);
}

bool lm_phrase_names(const char *phrase, const char *name)
{
    gsize length = strlen(name);

    for (const char *at = strchr(phrase, NAME_START[0]); at; at = strchr(at + 1, NAME_START[0])) {
        if (strncmp(at + 1, name, length) == 0 && (at[length + 1] == NAME_END[0] || at[length + 1] == '.'))
            return true;
    }
    return false;
}

const char *lm_mode_title(LmMode mode)
{
    static const char *const titles[] = {"Menu", "Game", "All"};

    G_STATIC_ASSERT(G_N_ELEMENTS(titles) == LM_MODE_UNSET);

    return mode < LM_MODE_UNSET ? titles[mode] : C_("input mode", "unset");
}
