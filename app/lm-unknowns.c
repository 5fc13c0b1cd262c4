/* `leafmost unknowns`: what the files do not tell, with the companion's entry for each. */
#include <glib/gi18n-lib.h>
#include <json-glib/json-glib.h>

#include "app/lm-subcommands.h"
#include "base/lm-terminal.h"
#include "document/lm-unknown.h"
#include "import/lm-project.h"

enum {
    FORMAT_TEXT,
    FORMAT_JSON,
};

static const char *const formats[] = {[FORMAT_TEXT] = "text", [FORMAT_JSON] = "json", NULL};

typedef struct {
    guint format;
    GHashTable *printed;  /* screens share widgets, and a widget's instances share an entry */
    GHashTable *messages; /* that have been printed */
    char *companion;
    bool has_failed;
} Listing;

static void print_text(const LmUnknownDecl *unknown, const char *where, const char *sentence,
                       const char *entry)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(entry ? entry : "", "\n", -1);

    lm_terminal_append_line(text, "%s: %s", where, sentence);
    /* A script's entry has the note as a comment. */
    if (unknown->note && !(entry && unknown->script))
        lm_terminal_append_line(text, "  %s", unknown->note);
    for (char **line = lines; *line && **line; line++)
        lm_terminal_append_line(text, "%s", *line);
    printf("%s\n", text->str);
}

static void print_unknown(Listing *listing, const LmDocument *document, const LmUnknownDecl *unknown)
{
    g_autofree char *where = lm_unknown_where(document, unknown);
    g_autofree char *sentence = lm_unknown_describe(document, unknown);
    g_autofree char *entry = document->companion ? lm_companion_suggest(document, unknown) : NULL;

    if (!g_hash_table_add(listing->printed, g_strconcat(where, "\n", entry ? entry : sentence, NULL)))
        return;
    if (listing->format == FORMAT_TEXT) {
        print_text(unknown, where, sentence, entry);
        return;
    }

    g_autoptr(JsonObject) object = json_object_new();
    json_object_set_string_member(object, "what", lm_unknown_kind_name(unknown->kind));
    json_object_set_string_member(object, "element", document->elements[unknown->element].id);
    json_object_set_string_member(object, "at", where);
    json_object_set_string_member(object, "message", sentence);
    json_object_set_string_member(object, "note", unknown->note);
    json_object_set_string_member(object, "entry", entry);
    lm_cli_print_json_item(object, g_hash_table_size(listing->printed) == 1);
}

static void list_file(Listing *listing, const char *path, const LmLoadOptions *options)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(LmDocument) document = lm_load_file(path, options, diagnostics);

    lm_cli_print_new_diagnostics(diagnostics, listing->messages);
    listing->has_failed |= !document;
    for (LmIndex i = 0; document && i < document->n_unknowns; i++)
        print_unknown(listing, document, &document->unknowns[i]);
    if (document && !listing->companion)
        listing->companion = g_strdup(document->companion);
}

static void list_project(Listing *listing, const char *path, const LmLoadOptions *options)
{
    g_autoptr(LmDiagnostics) diagnostics = lm_diagnostics_new();
    g_autoptr(LmProject) project = lm_project_open(path, NULL, diagnostics);
    guint n_screens = project ? lm_project_count_screens(project) : 0;

    lm_cli_print_new_diagnostics(diagnostics, listing->messages);
    listing->has_failed |= !project;
    for (guint i = 0; i < n_screens; i++) {
        g_autofree char *screen = lm_project_entry_path(project, i);

        list_file(listing, screen, options);
    }
}

static void print_total(const Listing *listing)
{
    guint count = g_hash_table_size(listing->printed);
    g_autoptr(GString) text = g_string_new(NULL);

    if (count > 0)
        lm_terminal_append_line(text, ngettext("%u thing is not known.", "%u things are not known.", count),
                                count);
    else if (!listing->has_failed)
        lm_terminal_append_line(text, "%s", _("Nothing is marked as unknown."));
    if (count > 0 && listing->companion)
        lm_terminal_append_line(
            text, _("To fill one in, copy its entry into %s, between <companion> and </companion>."),
            listing->companion);
    fputs(text->str, stdout);
}

static LmExitStatus unknowns_main(int argc, char **argv)
{
    g_auto(LmCli) cli = {0};

    if (!lm_cli_parse(&cli, &lm_unknowns_subcommand, NULL, argc, argv))
        return LM_EXIT_BAD_INPUT;

    g_autoptr(GHashTable) printed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) messages = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Listing listing = {cli.format, printed, messages};

    if (cli.format == FORMAT_JSON)
        fputs("{\"unknowns\": [", stdout);
    (lm_path_is_project(cli.operands[0]) ? list_project : list_file)(&listing, cli.operands[0],
                                                                     &cli.load_options);
    if (cli.format == FORMAT_JSON)
        fputs("\n]}\n", stdout);
    else
        print_total(&listing);
    g_free(listing.companion);
    return listing.has_failed ? LM_EXIT_BAD_INPUT : LM_EXIT_FINE;
}

const LmSubcommand lm_unknowns_subcommand = {
    .name = "unknowns",
    .operands = N_("FILE"),
    .summary = N_("List what a project's files do not tell, with the lines that fill each gap."),
    .min_operands = 1,
    .max_operands = 1,
    .formats = formats,
    .main = unknowns_main,
};
