#include "ui/session/lm-project-model.h"

#include "document/lm-origin.h"
#include "import/lm-project.h"

struct _LmProjectModel {
    GObject parent_instance;
    LmSession *session;
    LmDocument *document;
    char *folder; /* absolute; NULL outside a project */
    char *name, *current;
    GPtrArray *items;
    GHashTable *histories; /* a screen's path in the project -> an LmLoadRequest with its inputs */
    LmJob *listing, *previewing;
    GQueue wanted; /* LmScreenItem, each with a reference */
    bool is_dark;
};

G_DEFINE_FINAL_TYPE(LmProjectModel, lm_project_model, G_TYPE_OBJECT)

typedef struct {
    LmProjectModel *model;
    char *path;
    LmProject *project;
} Listing;

static void list(gpointer data, LmJobProgress *progress)
{
    Listing *listing = data;
    g_autoptr(LmDiagnostics) ignored = lm_diagnostics_new();

    listing->project = lm_project_open(listing->path, progress, ignored);
}

/* An entry that was listed before keeps its item, and with that its preview. */
static void end_listing(gpointer data, bool is_cancelled)
{
    const LmProject *project = ((Listing *)data)->project;
    LmProjectModel *self = ((Listing *)data)->model;
    g_autoptr(GPtrArray) former = self->items;
    g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
    guint n_screens = project ? lm_project_count_screens(project) : 0;

    for (guint i = 0; i < former->len; i++)
        g_hash_table_insert(known, LM_SCREEN_ITEM(former->pdata[i])->relative, former->pdata[i]);
    self->listing = NULL;
    self->items = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; project && i < project->entries->len; i++) {
        const char *relative = lm_project_entry(project, i)->path;
        g_autofree char *path = lm_project_entry_path(project, i);
        LmScreenItem *item = g_hash_table_lookup(known, relative);

        item = item ? g_object_ref(item) : lm_screen_item_new(path, relative);
        item->is_screen = i < n_screens;
        g_ptr_array_add(self->items, item);
    }
    g_signal_emit_by_name(self, "changed");
}

static void free_listing(gpointer data)
{
    Listing *listing = data;

    g_clear_pointer(&listing->project, lm_project_free);
    g_free(listing->path);
    g_free(listing);
}

void lm_project_model_refresh(LmProjectModel *self)
{
    static const LmJobKind kind = {list, end_listing, free_listing};

    if (self->listing || !self->folder)
        return;

    Listing *listing = g_new(Listing, 1);
    *listing = (Listing){self, g_strdup(self->folder)};
    self->listing = lm_job_start(self->session, &kind, NULL, listing);
}

typedef struct {
    LmProjectModel *model;
    char *path;
    LmLoadOptions options;
    bool is_dark;
    LmPreview preview;
} Previewing;

static void start_preview(LmProjectModel *self);

static void make_preview(gpointer data, LmJobProgress *progress)
{
    Previewing *job = data;

    job->preview = lm_preview_make(job->path, &job->options, job->is_dark, progress);
}

static void end_preview(gpointer data, bool is_cancelled)
{
    Previewing *job = data;
    LmProjectModel *self = job->model;

    self->previewing = NULL;
    for (guint i = 0; i < self->items->len; i++) {
        if (g_str_equal(LM_SCREEN_ITEM(self->items->pdata[i])->path, job->path)) {
            lm_screen_item_set_preview(self->items->pdata[i], job->preview);
            job->preview.thumbnail = NULL;
            break;
        }
    }
    start_preview(self);
}

static void free_preview(gpointer data)
{
    Previewing *job = data;

    g_clear_object(&job->preview.thumbnail);
    lm_load_options_clear(&job->options);
    g_free(job->path);
    g_free(job);
}

static void start_preview(LmProjectModel *self)
{
    static const LmJobKind kind = {make_preview, end_preview, free_preview};

    while (!self->previewing && self->wanted.length > 0) {
        g_autoptr(LmScreenItem) item = g_queue_pop_head(&self->wanted);

        if (item->is_fresh)
            continue;

        Previewing *job = g_new(Previewing, 1);
        *job =
            (Previewing){self, g_strdup(item->path),
                         lm_load_options_copy(&lm_session_get_source(self->session)->options), self->is_dark};
        self->previewing = lm_job_start(self->session, &kind, NULL, job);
    }
}

static void age_previews(LmProjectModel *self)
{
    g_clear_pointer(&self->previewing, lm_job_abandon);
    for (guint i = 0; i < self->items->len; i++)
        LM_SCREEN_ITEM(self->items->pdata[i])->is_fresh = false;
}

void lm_project_model_want_preview(LmProjectModel *self, LmScreenItem *item, bool is_dark)
{
    if (is_dark != self->is_dark)
        age_previews(self);
    self->is_dark = is_dark;
    if (!item->is_fresh && !g_queue_find(&self->wanted, item))
        g_queue_push_tail(&self->wanted, g_object_ref(item));
    start_preview(self);
}

void lm_project_model_drop_requests(LmProjectModel *self)
{
    g_queue_clear_full(&self->wanted, g_object_unref);
}

static void free_history(gpointer data)
{
    lm_load_request_clear(data);
    g_free(data);
}

LmLoadRequest lm_project_model_switch_to(LmProjectModel *self, const LmScreenItem *item)
{
    g_autofree char *inputs = lm_session_write_inputs(self->session);
    LmLoadRequest *left = g_new(LmLoadRequest, 1);

    *left = lm_load_request_copy(
        &(LmLoadRequest){.scenario = inputs, .origin = *lm_session_get_origin(self->session)});
    g_hash_table_insert(self->histories, g_strdup(self->current ? self->current : ""), left);

    const LmLoadRequest *history = g_hash_table_lookup(self->histories, item->relative);
    LmLoadRequest request = history ? *history : (LmLoadRequest){NULL};
    request.file = item->path;
    request.is_file = request.switches_screen = true;
    request.options = lm_session_get_source(self->session)->options;
    return lm_load_request_copy(&request);
}

/* For a whole project the importer has chosen the screen, which its start commands then push. */
static const char *file_of_screen(const LmDocument *document)
{
    if (!lm_path_is_project(document->file))
        return document->file;
    for (guint i = document->start ? document->start->n_commands : 0; i-- > 0;) {
        const LmCommand *command = &document->start->commands[i];

        if (command->kind == LM_COMMAND_PUSH || command->kind == LM_COMMAND_ADD_TO_VIEWPORT)
            return document->elements[document->screens[command->number]].place.file;
    }
    for (LmIndex i = 0; i < document->n_elements; i++) {
        if (g_strcmp0(document->elements[i].place.file, document->file) != 0)
            return document->elements[i].place.file;
    }
    return NULL;
}

static void leave_project(LmProjectModel *self)
{
    g_clear_pointer(&self->listing, lm_job_abandon);
    g_clear_pointer(&self->previewing, lm_job_abandon);
    lm_project_model_drop_requests(self);
    g_ptr_array_set_size(self->items, 0);
    g_hash_table_remove_all(self->histories);
    g_clear_pointer(&self->folder, g_free);
    g_clear_pointer(&self->name, g_free);
}

static void on_loaded(LmProjectModel *self)
{
    LmDocument *document = lm_session_get_document(self->session);

    if (document == self->document)
        return;
    g_clear_pointer(&self->document, lm_document_unref);
    self->document = lm_document_ref(document);

    /* A file with errors gives an empty layout, but the user must still be able to leave it for another. */
    g_autofree char *found =
        lm_session_has_layout(self->session) ? g_strdup(document->project) : lm_project_find(document->file);
    g_autofree char *folder = found ? g_canonicalize_filename(found, NULL) : NULL;
    const char *screen = folder ? file_of_screen(document) : NULL;

    g_free(self->current);
    self->current = screen ? lm_path_in_project(folder, screen) : NULL;
    if (g_strcmp0(folder, self->folder) != 0) {
        leave_project(self);
        self->name = folder ? g_filename_display_basename(folder) : NULL;
        self->folder = g_steal_pointer(&folder);
        lm_project_model_refresh(self);
    } else if (!lm_session_get_source(self->session)->switches_screen) {
        age_previews(self);
    }
    g_signal_emit_by_name(self, "changed");
}

const char *lm_project_model_get_name(LmProjectModel *self)
{
    return self->name;
}

const char *lm_project_model_get_current(LmProjectModel *self)
{
    return self->current;
}

const GPtrArray *lm_project_model_get_items(LmProjectModel *self)
{
    return self->items;
}

bool lm_project_model_is_listing(LmProjectModel *self)
{
    return self->listing != NULL;
}

static void lm_project_model_finalize(GObject *object)
{
    LmProjectModel *self = LM_PROJECT_MODEL(object);

    leave_project(self);
    g_ptr_array_unref(self->items);
    g_hash_table_unref(self->histories);
    g_free(self->current);
    g_clear_pointer(&self->document, lm_document_unref);
    g_object_unref(self->session);
    G_OBJECT_CLASS(lm_project_model_parent_class)->finalize(object);
}

static void lm_project_model_class_init(LmProjectModelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = lm_project_model_finalize;
    g_signal_new("changed", LM_TYPE_PROJECT_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lm_project_model_init(LmProjectModel *self)
{
    self->items = g_ptr_array_new_with_free_func(g_object_unref);
    self->histories = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_history);
}

LmProjectModel *lm_project_model_new(LmSession *session)
{
    LmProjectModel *self = g_object_new(LM_TYPE_PROJECT_MODEL, NULL);

    self->session = g_object_ref(session);
    g_signal_connect_object(session, "loaded", G_CALLBACK(on_loaded), self, G_CONNECT_SWAPPED);
    return self;
}
